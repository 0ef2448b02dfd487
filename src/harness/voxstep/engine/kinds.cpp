#include "voxstep/engine/kinds.hpp"

namespace voxstep {
namespace {

class BuiltInEngine final : public Engine {
 public:
  std::unique_ptr<Character> spawn(const RunSetup& setup) const override {
    return make_built_in_character(setup.rules);
  }
};

}  // namespace

const Engine& built_in_engine() {
  static const BuiltInEngine engine;
  return engine;
}

std::span<const EngineKind> engine_kinds() {
#define VOXSTEP_KIND(name) name##_kind(),
  static const std::array kinds{VOXSTEP_ENGINE_KINDS(VOXSTEP_KIND)};
#undef VOXSTEP_KIND
  return kinds;
}

}  // namespace voxstep
