#include <map>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "harness/fuzz/controllers.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

class Conform : public Controllers {
 protected:
  using Checks = std::map<std::string, nlohmann::json>;

  Checks card(const std::string& options, int status) const {
    const nlohmann::json json = report("voxstep conform " + options, status);
    Checks checks;
    for (const nlohmann::json& check : json["checks"]) {
      checks[check["name"]] = check;
    }
    return checks;
  }

  void mark_as_known(const nlohmann::json& check) const {
    for (const nlohmann::json& failure : check["failures"]) {
      nlohmann::json scenario = nlohmann::json::parse(file(failure["scenario"]));
      scenario["known_failure"] = "<later>";
      folder.write(failure["scenario"].get<std::string>(), scenario.dump());
    }
  }
};

TEST_F(Conform, EveryPresetPassesOrTheManualSaysWhyNot) {
  const std::string manual = read_file(project_path("docs/conform.md"));
  const std::string excuses = manual.substr(manual.find("## The presets"));
  for (const std::string preset : {"standard", "walker", "inertial", "jetpack"}) {
    int passed = 0;
    for (const auto& [name, check] : card("--set preset=" + preset, 0)) {
      passed += check["status"] == "passed" ? 1 : 0;
      EXPECT_TRUE(check["status"] == "passed" || mentions(excuses, "`" + name + "`")) << check;
    }
    EXPECT_GE(passed, preset == "jetpack" ? 17 : 26) << preset;
  }
  EXPECT_FALSE(fs::exists(folder.path() / "conform-failures"));
}

TEST_F(Conform, TheOwnSneakGuardHolds) {
  EXPECT_EQ(card("--set physics.sneak_guard=true", 0)["sneak_holds_edge"]["status"], "passed");
}

TEST_F(Conform, TheColliderThatTunnelsOnPurposeFails) {
  EXPECT_EQ(card("--set physics.collider=discrete --set physics.max_fall_speed=100",
                 1)["never_through"]["status"],
            "failed");
}

TEST_F(Conform, TheManualListsEachCheck) {
  const std::string manual =
      read_file(project_path("docs/conform.md")) + read_file(project_path("docs/fuzzing.md"));
  const Checks checks = card("--set tick_rate=20", 0);
  for (const auto& [name, check] : checks) {
    EXPECT_TRUE(name == "adapter" || mentions(manual, check["meaning"].get<std::string>()));
  }
  EXPECT_TRUE(mentions(read_file(project_path("docs/guide.md")),
                       std::to_string(checks.size()) + " checks"));
}

TEST_F(Conform, AFaultBelowZeroIsNamedAndAFixedCaseIsReportedOnce) {
  Checks checks = card("--set tick_rate=20" + game("negative"), 1);
  ASSERT_EQ(checks["stands_on_edge"]["status"], "failed");
  EXPECT_TRUE(mentions(checks["stands_on_edge"]["cause"], "truncating"));
  for (const nlohmann::json& failure : checks["never_inside"]["failures"]) {
    EXPECT_TRUE(mentions(failure["scenario"], "never_inside-"));
  }
  output(checks["stands_on_edge"]["repeat"], 1);
  output("voxstep test conform-failures" + game(""));
}

TEST_F(Conform, KnownFailuresPassUntilTheyAreMended) {
  const std::string options = "--set tick_rate=20 --junit card.xml";
  for (const auto& [name, check] : card(options + game("negative"), 1)) {
    if (check["status"] == "failed") {
      mark_as_known(check);
    }
  }
  EXPECT_TRUE(mentions(file("card.xml"), "<failure"));
  Checks checks = card(options + game("negative"), 0);
  EXPECT_EQ(checks["stands_on_edge"]["status"], "known");
  EXPECT_EQ(checks["never_inside"]["status"], "known");
  EXPECT_FALSE(mentions(file("card.xml"), "<failure"));
  EXPECT_TRUE(mentions(file("card.xml"), "&lt;later&gt;"));
  EXPECT_TRUE(mentions(output("voxstep conform " + options + game("")), "no longer fails"));
}

TEST_F(Conform, AnAdapterThatIgnoresBoxesIsToldSo) {
  Checks checks = card("--supports boxes" + game(""), 1);
  EXPECT_TRUE(mentions(checks["adapter"]["cause"], "--supports boxes"));
  EXPECT_EQ(checks["never_inside"]["status"], "skipped");
}

TEST_F(Conform, ACrashFailsAnswers) {
  EXPECT_EQ(card("--set tick_rate=20" + game("crash"), 1)["answers"]["status"], "failed");
}

TEST_F(Conform, AControllerThatNeverAnswersIsAnError) {
  EXPECT_TRUE(mentions(output("voxstep conform --controller 'echo no game >&2'", 2), "no game"));
  EXPECT_TRUE(mentions(output("voxstep conform --supports health" + game(""), 2),
                       R"(gave no "health", which --supports health promises)"));
}

}  // namespace
}  // namespace voxstep::test
