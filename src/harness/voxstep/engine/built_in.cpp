#include "voxstep/engine/engine.hpp"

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

}  // namespace voxstep
