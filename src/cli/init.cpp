#include <fmt/format.h>

#include "cli/commands.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep::cli {
namespace {

constexpr std::string_view starter = R"({
  "version": 1,
  "name": "gap jump",
  "description": "Sprint at a gap three cells wide, and jump it.",
  "preset": "standard",
  "tick_rate": 60,
  "world": {
    "blocks": [
      { "from": [-4, -1, -20], "to": [4, -1, 4], "block": "stone" },
      { "from": [-4, -1, -6], "to": [4, -1, -4], "block": "air" }
    ]
  },
  "player": { "position": [0.5, 0, 0.5], "yaw": 0 },
  "inputs": [
    { "ticks": 30, "hold": ["forward", "sprint"] },
    { "ticks": 1, "hold": ["forward", "sprint", "jump"] },
    { "seconds": 1, "hold": ["forward"] }
  ],
  "expect": [
    { "event": "jump", "count": 1 },
    { "name": "never falls in", "when": "always", "y": { "min": 0 } },
    { "name": "ends on the far side", "z": { "max": -6 }, "on_ground": true }
  ]
}
)";

class InitCommand final : public Command {
 public:
  Help help() const override {
    return {"init",
            "Write a small scenario to start from",
            {"voxstep init", "voxstep init levels/jump.json"}};
  }

  std::vector<Option> options() override {
    return {{"file", "FILE", "Where to write it (default: scenario.json); - is standard output",
             &file_},
            {"--force", "", "Replace the file if it exists", &force_}};
  }

  Exit run() override {
    namespace fs = std::filesystem;
    fs::path path = file_.value_or("scenario.json");
    if (path == "-") {
      print(starter);
      return Exit::held;
    }
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || !path.has_filename()) {
      path /= "scenario.json";
    }
    const std::string name = printable(path_text(path));
    if (!force_ && fs::exists(fs::symlink_status(path, ignored))) {
      throw InputError(Place{}, fmt::format("\"{}\" already exists", name),
                       "name another file, or add --force to replace it");
    }
    write_text(path, starter);
    print(fmt::format("Wrote {}. Try it:\n  voxstep run {}\n", name, shell_path(path)));
    return Exit::held;
  }

 private:
  std::optional<Path> file_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Command> make_init_command() { return std::make_unique<InitCommand>(); }

}  // namespace voxstep::cli
