#pragma once

#include <set>
#include <string>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace voxstep::test {

/// Has yard.json: a floor of 7 by 7 cells at y = 0, on thick stone, within walls 4 high.
class Yard : public Shell {
 protected:
  using Cells = std::set<std::array<int, 3>>;

  Yard() { write_yard(); }

  /// `blocks` are added to the yard's, and `rest` holds the scenario's other members.
  void write_yard(const std::string& blocks = "",
                  const std::string& rest = R"("inputs": [])") const {
    folder.write("yard.json",
                 R"({"world": {"block_types": {"lava": {"kind": "liquid"}, "magma": {}}, "blocks": [
      {"from": [-4, -6, -4], "to": [4, 3, 4], "block": "stone"},
      {"from": [-3, 0, -3], "to": [3, 3, 3], "block": "air"})" +
                     (blocks.empty() ? "" : ", " + blocks) +
                     R"(]}, "player": {"position": [0.5, 0, 0.5]}, )" + rest + "}");
  }

  static Cells cells_of(const nlohmann::json& list) { return list.get<Cells>(); }

  const std::string hole = R"({"from": [4, 0, 2], "to": [4, 1, 2], "block": "air"})";
  const std::string pit = R"({"from": [2, -3, 2], "to": [3, -1, 2], "block": "air"})";
  /// A search this short is still thorough enough for the yard.
  const std::string quickly = " --budget 600000";
};

}  // namespace voxstep::test
