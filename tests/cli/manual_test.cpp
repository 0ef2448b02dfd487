#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class Manual : public Shell {
 protected:
  /// Runs the lines of a page's `sh` blocks. Each must exit 0, or as its comment says.
  void follow(const std::string& page, int least_commands) const {
    const std::vector<std::string> lines = split(read_file(project_path(page)), '\n');
    int commands = 0;
    std::string left_out;
    bool in_block = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      if (line->starts_with("```")) {
        in_block = *line == "```sh";
      } else if (in_block && !line->starts_with("tools/")) {  // Those build and run this very test.
        std::string command = *line;
        while (command.find("<<'END'") != std::string::npos && *line != "END") {
          command += "\n" + *++line;
        }
        if (can_run(command)) {
          check(command);
        } else {
          left_out += "\n" + command;
        }
        ++commands;
      }
    }
    EXPECT_GE(commands, least_commands);
    if (!left_out.empty()) {
      GTEST_SKIP() << "without python3, zlib or the fuzzer, these were not run:" << left_out;
    }
  }

 private:
  bool can_run(const std::string& command) const {
    const auto names = [&](const char* part) { return command.find(part) != std::string::npos; };
    return (VOXSTEP_HAS_GZIP != 0 || !(names(".schem") || names("way.json"))) &&
           (VOXSTEP_HAS_FUZZER != 0 || !(names("voxstep fuzz") || names("conform"))) &&
           (!names("python3") || shell("command -v python3").status == 0);
  }

  void check(const std::string& command) const {
    const auto names = [&](const char* part) { return command.find(part) != std::string::npos; };

    const int said = names("exits ") ? command[command.find("exits ") + 6] - '0' : 0;
    const Outcome outcome = shell(
        "ln -sfn \"$PROJECT/scenarios\" \"$PROJECT/tools\" .; ln -sfn \"$(dirname \"$(command -v "
        "voxstep)\")\" build\n"
        "examples=$PROJECT/scenarios controllers=$PROJECT/tools/controllers\n" +
        command + "\n");
    EXPECT_EQ(outcome.status, names("voxstep snapshot") && !VOXSTEP_HAS_RENDERER ? 3 : said)
        << command << "\n"
        << outcome.err;
  }
};

TEST_F(Manual, TheReadmesCommandsWork) { follow("README.md", 5); }

TEST_F(Manual, TheGuidesCommandsWork) { follow("docs/guide.md", 10); }

TEST_F(Manual, TheLevelDesignersCommandsWork) { follow("docs/levels.md", 8); }

TEST_F(Manual, TheTutorialsCommandsWork) { follow("docs/tutorial.md", 15); }

}  // namespace
}  // namespace voxstep::test
