#pragma once

#include <string>

#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace voxstep::test {

/// A folder with the example controllers, game.py, the files of `verdicts`, and two.json, a run of
/// two ticks.
class Controllers : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (shell("command -v python3").status != 0) {
      GTEST_SKIP() << "python3 is not installed";
    }
    output(
        R"(cd "$PROJECT" && cp tools/controllers/*.* tests/harness/fuzz/game.py tests/harness/verdicts/* "$OLDPWD")");
    folder.write(
        "two.json",
        R"({"world": {"blocks": [{"from": [-4, -1, -4], "to": [4, -1, 4], "block": "dirt"}]}, "tick_rate": 20,
      "player": {"position": [0.5, 0, 0.5]}, "inputs": [{"ticks": 2, "hold": ["W", "Space"]}]})");
  }

  /// The option that chooses game.py with these quirks.
  static std::string game(const std::string& quirks) {
    return " --controller 'python3 game.py " + quirks + "'";
  }

  /// What voxstep makes of a controller that gives this answer to everything.
  std::string answering(const std::string& answer, int status,
                        const std::string& options = "") const {
    folder.write("answer", answer + "\n");
    return output(
        "voxstep run two.json --controller 'while read -r line; do cat answer; done' " + options,
        status);
  }
};

}  // namespace voxstep::test
