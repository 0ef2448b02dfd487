#pragma once

#include <string>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {

constexpr const char* hostile_name = "</script><img src=x> & é";

/// A folder with the scenarios of `runs`.
class Pictures : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    output(R"(cp "$PROJECT"/tests/visual/runs/* .)");
  }

  bool has(const std::string& program) const { return shell("command -v " + program).status == 0; }

  /// The options for a run of five ticks, with a controller that loses the player at tick 2 and
  /// then flings it further than a velocity can say.
  std::string losing_the_player() const {
    folder.write("answer", R"({"positions": [[40.5, 7, -9], [40.5, null, -9], [NaN, 7, -9], )"
                           "[40.5, 1e308, -9], [40.5, -1e308, -9]]}\n");
    return R"( turn.json --set player.position=40,7,-9 --set world.floor_y=null --set 'inputs=[{"ticks": 5}]')"
           " --controller 'while read -r line; do cat answer; done'";
  }
};

}  // namespace voxstep::test
