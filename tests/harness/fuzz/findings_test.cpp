#include <cmath>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "harness/fuzz/controllers.hpp"
#include "support/scenarios.hpp"

// What a campaign against a controller concludes, and what it keeps.

namespace voxstep::test {
namespace {

class Campaigns : public Controllers {
 protected:
  static std::string fuzz(const std::string& quirks, int cases = 30, int seed = 1) {
    return fmt::format("voxstep fuzz --seed {} --cases {} --set fuzz.ticks=60 --out f{}", seed,
                       cases, game(quirks));
  }

  nlohmann::json saved(const nlohmann::json& failure) const {
    return nlohmann::json::parse(file(failure.at("scenario")));
  }

  void mark_as_known(const nlohmann::json& failure, const std::string& new_name) const {
    nlohmann::json scenario = saved(failure);
    scenario["known_failure"] = "not mended yet";
    fs::remove(folder.path() / failure.at("scenario").get<std::string>());
    folder.write(new_name, scenario.dump());
  }
};

TEST_F(Campaigns, OneThatIgnoresItsInputsIsUndecided) {
  for (const std::string quirk : {"still", "deaf"}) {
    const auto result = report(fuzz(quirk), 1);
    EXPECT_EQ(result.at("status"), "undecided") << quirk;
    EXPECT_EQ(result.at("passed"), false);
  }
  const auto sound = report(fuzz(""));
  EXPECT_EQ(sound.at("status"), "passed");
  EXPECT_TRUE(mentions(sound.at("not_checked").dump(), "ray_agrees"));
}

TEST_F(Campaigns, Float32RoundingIsNoFailureAndHidesNone) {
  const std::string far_out = " --set placement.origin=100000,5000,-70000";
  output(fuzz("float32", 200));
  output(fuzz("float32") + far_out);
  output(fuzz("negative float32") + far_out, 1);
  const auto failure = report("rm -r f;" + fuzz("float32") + far_out + " --precision double", 1)
                           .at("failures")
                           .at(0);
  output("voxstep run " + failure.at("scenario").get<std::string>() + game("float32"), 1);
}

TEST_F(Campaigns, AKeyboardIsNotBlamedForAnalogInput) {
  const std::string snags = " --invariants no_snag --allow move --set tick_rate=20";
  const auto failure = report(fuzz("keys_only") + snags, 1).at("failures").at(0);
  EXPECT_EQ(failure.at("condition"), "only with analog input");
  output(fuzz("keys_only") + snags + " --digital");
}

TEST_F(Campaigns, EveryRequestFitsTheDescriptionOfTheEngine) {
  output(fuzz("record ghost", 16) + " --digital --set tick_rate=30,144 --jobs 1", 1);
  std::set<double> rates;
  std::set<double> pushes;
  for (const std::string& line : split(file("requests"), '\n')) {
    const auto request = nlohmann::json::parse(line);
    rates.insert(std::round(1 / request.at("dt").get<double>()));
    for (const auto& keys : request.at("inputs")) {
      pushes.insert({keys.at("forward").get<double>(), keys.at("strafe").get<double>()});
    }
  }
  EXPECT_EQ(rates, (std::set<double>{30, 144}));
  EXPECT_EQ(pushes, (std::set<double>{-1, 0, 1}));
}

TEST_F(Campaigns, ADeepOverlapComesBeforeAShallowOneThatWouldHideIt) {
  const auto failures = report(fuzz("ghost sinks"), 1).at("failures");
  ASSERT_GE(failures.size(), 2);
  EXPECT_EQ(failures.front().at("kind"), "never_inside-controller-wall");
  EXPECT_GT(failures.front().at("depth"), 0.01);
  EXPECT_EQ(failures.back().at("kind"), "never_inside-controller-floor-shallow");
  EXPECT_NEAR(failures.back().at("depth").get<double>(), 0.002, 1e-6);
}

TEST_F(Campaigns, TheReportNamesTheConditionThatMatters) {
  for (const auto& [quirk, condition] : {std::pair<std::string, nlohmann::json>("ghost", nullptr),
                                         {"slow_ghost", "only at 30 Hz and under"},
                                         {"far_ghost", "only far from the origin"},
                                         {"rounding", "only at some coordinates"},
                                         {"negative", "only at negative coordinates"}}) {
    const auto failure = report("rm -rf f;" + fuzz(quirk, 60), 1).at("failures").at(0);
    EXPECT_EQ(failure.at("condition"), condition) << quirk;
    EXPECT_EQ(failure.at("tick_rate"), saved(failure).value("tick_rate", 60));
    EXPECT_EQ(failure.at("before").size(), 3);
    EXPECT_GT(failure.at("speed"), 0);
  }
}

TEST_F(Campaigns, OneBugIsSavedOnce) {
  const auto failures = report(fuzz("negative", 60), 1).at("failures");
  ASSERT_EQ(failures.size(), 1);
  EXPECT_GT(failures.at(0).at("kinds").size(), 1);
  const std::string files = output("ls f");
  EXPECT_EQ(report(fuzz("negative", 60, 2), 1).at("failures").size(), 1);
  EXPECT_EQ(output("ls f"), files);
}

TEST_F(Campaigns, ShrinkingNeverLeadsAwayFromTheOrigin) {
  const auto failure = report(fuzz("flung") + " --set fuzz.scenes=drop", 1).at("failures").at(0);
  EXPECT_EQ(failure.at("invariant"), "finite");
  const nlohmann::json position = saved(failure).at("player").at("position");
  for (const auto& coordinate : position) {
    EXPECT_LT(std::abs(coordinate.get<double>()), 100);
  }
}

TEST_F(Campaigns, ASavedFailureNeedsAControllerAndOutlastsRetuning) {
  const auto failure = report(fuzz("ghost"), 1).at("failures").at(0);
  EXPECT_FALSE(mentions(saved(failure).dump(), "game.py"));
  const auto status_under = [&](const std::string& options, int status) {
    return report("voxstep test " + failure.at("scenario").get<std::string>() + options, status)
        .at("results")
        .at(0)
        .at("status");
  };
  EXPECT_EQ(status_under("", 1), "undecided");
  EXPECT_EQ(status_under(game("ghost slow"), 1), "failed");
  EXPECT_EQ(status_under(game("slow"), 0), "passed");
}

TEST_F(Campaigns, AWallThatWasMetInAFallIsSavedOnAFloor) {
  for (const int seed : {1, 2, 3, 4}) {
    output("rm -rf f;" + fuzz("rounding", 100, seed), 1);
    EXPECT_EQ(report("voxstep test f" + game("rounding slow"), 1).at("counts").at("passed"), 0);
  }
}

TEST_F(Campaigns, AFailureAtRestPassesOnceItIsMended) {
  const auto failure = report(fuzz("negative", 30, 2), 1).at("failures").at(0);
  ASSERT_EQ(failure.at("kind"), "never_inside-controller-floor");
  EXPECT_EQ(report("voxstep test f" + game("")).at("counts").at("passed"), 1);
  EXPECT_EQ(report("voxstep test f" + game("still")).at("counts").at("unchecked"), 1);
}

TEST_F(Campaigns, ASavedFailureThatIsNoLongerReachedIsUndecided) {
  output(fuzz("tunnel") + " --set fuzz.scenes=drop", 1);
  EXPECT_EQ(report("voxstep test f" + game("still"), 1).at("counts").at("undecided"), 1);
}

TEST_F(Campaigns, AKnownFailureIsAcceptedAndNoOther) {
  const auto failures = report(fuzz("sinks"), 1).at("failures");
  ASSERT_EQ(failures.size(), 1);
  mark_as_known(failures.at(0), "f/renamed.json");
  const auto known = report(fuzz("sinks", 30, 2)).at("failures").at(0);
  EXPECT_EQ(known.at("status"), "known");
  EXPECT_GT(known.at("count"), 1);
  EXPECT_EQ(report("voxstep test f" + game("sinks")).at("counts").at("known"), 1);
  EXPECT_TRUE(mentions(output("voxstep test f" + game(""), 1), "no longer fails"));
  EXPECT_EQ(report(fuzz("sinks ghost"), 1).at("failures").at(0).at("status"), "failed");
}

TEST_F(Campaigns, AKnownFailureCoversNoKindThatItDoesNotList) {
  const auto failure = report(fuzz("negative", 60), 1).at("failures").at(0);
  nlohmann::json scenario = saved(failure);
  scenario["known_failure"] = "one surface only";
  scenario["found"]["kinds"] = nlohmann::json::array({failure.at("kind")});
  folder.write(failure.at("scenario"), scenario.dump());
  EXPECT_EQ(report(fuzz("negative", 60), 1).at("failures").at(0).at("status"), "failed");
}

TEST_F(Campaigns, AnOverlapSaysIfTheBodyGoesOnThrough) {
  EXPECT_TRUE(
      mentions(report(fuzz("rounding"), 1).at("failures").at(0).at("then").dump(), "through"));
  EXPECT_EQ(report("rm -r f;" + fuzz("sinks"), 1).at("failures").at(0).at("then"), nullptr);
}

TEST_F(Campaigns, CrashesAreToldApartByTheirException) {
  const auto failures = report(fuzz("raises", 60), 2).at("failures");
  ASSERT_EQ(failures.size(), 2);
  EXPECT_EQ((std::set<std::string>{failures.at(0).at("kind"), failures.at(1).at("kind")}),
            (std::set<std::string>{"answers-controller-crash-IndexError",
                                   "answers-controller-crash-KeyError"}));
  mark_as_known(failures.at(0), "g/crash.json");
  output("voxstep test g" + game("raises"));
  output("voxstep test g" + game("crash"), 2);
  output("rm -r f; mv g f;" + fuzz("raises", 60), 2);
}

TEST_F(Campaigns, ACrashIsAFindingAndTheCampaignGoesOn) {
  const Outcome outcome = shell(fuzz("ghost crash") + " --json");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(mentions(outcome.err, "three keys at once"));
  const auto result = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(result.at("cases"), 30);
  const auto& crash = result.at("failures").at(0);
  EXPECT_EQ(crash.at("invariant"), "answers");
  EXPECT_EQ(saved(crash).at("inputs").size(), 1);
  EXPECT_EQ(result.at("failures").at(1).at("invariant"), "never_inside");
  output(crash.at("repeat"), 2);
  output("voxstep run " + crash.at("scenario").get<std::string>() + game(""));
  mark_as_known(crash, "g/crash.json");
  EXPECT_EQ(report("voxstep test g" + game("crash")).at("counts").at("known"), 1);
  output("voxstep test g --controller false", 2);
  output("rm -r f; mv g f;" + fuzz("crash"));
}

TEST_F(Campaigns, AHangIsShrunkWithinItsBudget) {
  const auto result = report(fuzz("hang") + " --timeout 0.3", 2);
  const auto& hang = result.at("failures").at(0);
  EXPECT_EQ(hang.at("kind"), "answers-controller-hang");
  EXPECT_EQ(saved(hang).at("inputs").size(), 1);
  EXPECT_GT(saved(hang).at("inputs").at(0).at("ticks"), 1);
  EXPECT_LE(split(file("hangs"), '\n').size(), 60 + hang.at("count").get<std::size_t>());
}

TEST_F(Campaigns, AnInterruptOrAKillKeepsWhatWasFound) {
  for (const auto& [signal, status] : {std::pair("TERM", 143), {"KILL", 137}}) {
    const std::string printed =
        output(fmt::format("rm -rf f hangs; {} --timeout 900 --jobs 1 2>err & until [ -e hangs ]; "
                           "do sleep 0.01; done; kill -s {} $!; wait $!",
                           fuzz("sinks hang"), signal),
               status);
    EXPECT_EQ(printed.find("not shrunk") != std::string::npos, status == 143) << printed;
    output("voxstep test f" + game("sinks"), 1);
  }
}

TEST_F(Campaigns, TheTimeLimitHoldsThroughAHangWhichIsThenNoPass) {
  EXPECT_EQ(report("timeout 60 " + fuzz("hang") + " --timeout 900 --time 3", 1).at("status"),
            "undecided");
}

}  // namespace
}  // namespace voxstep::test
