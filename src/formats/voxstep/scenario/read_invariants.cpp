#include "voxstep/scenario/invariant.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep::detail {

InvariantExpectation read_invariant_expectation(Fields& fields, const RunOutline& run) {
  InvariantExpectation rule;
  AuditSettings& settings = rule.settings;
  fields.required("invariants", [&](const Node& list) { read_invariants(list, rule); });
  fields.optional("depth", [&](const Node& node) { settings.depth = node.number(limits::amount); });
  fields.optional("bounds", [&](const Node& node) {
    const Box written = read_region(node);
    const Vec3 a = run.placement.placed_point(written.min);
    const Vec3 b = run.placement.placed_point(written.max);
    settings.bounds = spanned_by(a, b);
    settings.invariants.add(Invariant::in_bounds);
  });
  if (settings.invariants.has(Invariant::in_bounds) && !fields.has("bounds")) {
    fields.complain(R"(in_bounds needs "bounds": [x0, y0, z0, x1, y1, z1])");
  }
  return rule;
}

}  // namespace voxstep::detail
