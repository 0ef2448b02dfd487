#include <tuple>

#include <rapidcheck.h>

#include "voxstep/fuzz/case_space.hpp"

// The program's only use of rapidcheck. It takes just the combinators, which are safe under
// threads.

// GCC cannot see that rapidcheck's Maybe is read only when it is full.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace voxstep {
namespace {

rc::Gen<bool> in_percent(std::size_t chance) {
  return rc::gen::weightedElement<bool>({{100 - chance, false}, {chance, true}});
}

rc::Gen<CaseOutline> outlines(const CaseSpace& space) {
  namespace gen = rc::gen;
  const auto rates =
      std::apply([](auto... weighted) { return gen::weightedElement<double>({weighted...}); },
                 fuzzed_tick_rates);
  const auto cell_sizes =
      gen::weightedOneOf<double>({{7, gen::just(1.0)}, {3, gen::elementOf(fuzzed_cell_sizes)}});
  const auto outline = [](std::size_t preset, SceneKind scene, double rate, double cell_size,
                          bool body, bool physics, bool speed, std::uint64_t details) {
    return CaseOutline{preset, scene, rate, cell_size, body, physics, speed, details};
  };
  // Outlines do not shrink: a simpler one would be another scene altogether.
  return gen::noShrink(gen::apply(outline, gen::inRange<std::size_t>(0, tunable_presets().size()),
                                  gen::elementOf(space.scenes()), rates, cell_sizes, in_percent(25),
                                  in_percent(30), in_percent(15), gen::arbitrary<std::uint64_t>()));
}

}  // namespace

CaseSource case_source(const CaseSpace& space, std::uint64_t seed) {
  return [&space, generator = outlines(space), seed](std::uint64_t index) {
    const rc::Random random(rc::Random::Key{seed, index, 0, 0});
    return space.make(generator(random, rc::kNominalSize).value(), index);
  };
}

}  // namespace voxstep
