#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <thread>

#include <gtest/gtest.h>

#include "support/shell.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/system/shell.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep::test {

/// Runs commands under this system's own shell, sh or cmd. The current folder is a new one, which
/// holds the starter scenario as a.json and the puppet under a name with a space.
class SystemShell : public testing::Test {
 protected:
  void SetUp() override {
    fs::copy_file(VOXSTEP_PUPPET, folder.path() / puppet_name);
    here_.emplace(folder.path());
    says(0, "init a.json");
  }

  static Outcome run(const std::string& command) {
    ShellProcess process(command);
    process.close_input();
    Outcome outcome{};
    std::string_view nothing;
    while (!process.has_output_ended() || !process.have_errors_ended() || !process.has_exited()) {
      process.exchange(nothing, std::chrono::milliseconds(2), outcome.out, outcome.err);
    }
    const std::string ending = process.kill();
    outcome.status = ending.starts_with("exited") ? std::stoi(ending.substr(19)) : -1;
    return outcome;
  }

  /// voxstep's standard output and error together, if it exits with `status`.
  std::string says(int status, const std::string& arguments) const {
    const Outcome outcome = run(program + " " + arguments);
    EXPECT_EQ(outcome.status, status) << arguments << '\n' << outcome.out << outcome.err;
    return outcome.out + outcome.err;
  }

  std::string controller(const std::string& arguments) const {
    return " --controller " + shell_word(puppet + " " + arguments);
  }

  template <class Condition>
  static bool comes_true(Condition condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return condition();
  }

  static std::string word_for(const fs::path& path) {
    std::string text = path_text(path);
    std::ranges::replace(text, '/', static_cast<char>(fs::path::preferred_separator));
    return shell_word(text);
  }

  static constexpr const char* puppet_name = "the puppet.exe";
  TempFolder folder;
  const std::string program = word_for(fs::absolute(VOXSTEP_PROGRAM));
  const std::string puppet = word_for(fs::path(".") / puppet_name);

 private:
  std::optional<CurrentFolder> here_;
};

}  // namespace voxstep::test
