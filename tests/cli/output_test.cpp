// Files and folders that the program writes, and what it does to those that were there.

#include <string>

#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/io/output_file.hpp"

namespace voxstep::test {
namespace {

class Outputs : public Shell {
 protected:
  std::string listing(const std::string& path) const {
    return output("LC_ALL=C ls -A " + path + " | xargs");
  }

  /// Starts a run into `out` whose controller never answers, and waits until it is under way.
  const std::string stalled_run =
      "mkfifo started; voxstep run a.json --set 'expect=[]' --out out --controller "
      "'echo >started; sleep 60' & read -r _ <started; ";
  const std::string run_files = "events.jsonl summary.json trajectory.csv\n";
};

TEST_F(Outputs, TwoRunsAtOnceLeaveOneWholeRun) {
  output("voxstep run a.json --out a; voxstep run a.json --set physics.gravity=21 --out b");
  for (int round = 0; round < 10; ++round) {
    shell(
        "rm -rf out; voxstep run a.json --out out & voxstep run a.json --set physics.gravity=21 "
        "--out out; wait");
    ASSERT_EQ(shell("diff -r out a || diff -r out b").status, 0) << listing("out");
  }
}

TEST_F(Outputs, ASecondRunIsRefusedAndAKilledOneBlocksNothing) {
  output("voxstep run a.json --out out && cp -r out before");
  const Outcome second = shell(stalled_run +
                               "voxstep run a.json --set preset=walker --out out; status=$?; kill "
                               "-9 $!; wait; exit $status");
  EXPECT_EQ(second.status, 2);
  EXPECT_TRUE(mentions(second.err, R"("out/trajectory.csv": it is being written already)"));
  EXPECT_TRUE(mentions(listing("out"), ".partial"));
  output("diff -r -x '*.partial' out before");
  output("voxstep run a.json --out out");
  EXPECT_EQ(listing("out"), run_files);
}

TEST_F(Outputs, AnInterruptedRunLeavesNothing) {
  shell(stalled_run + "kill $!; wait");
  EXPECT_EQ(listing("out"), "\n");
}

TEST_F(Outputs, ASweepsFilesAreOneSet) {
  const std::string sweep =
      "voxstep sweep a.json --vary player.yaw=0,1 --out d/s.csv --plot d/s.svg";
  {
    const OutputFile other(folder.path() / "d/s.svg");
    EXPECT_TRUE(mentions(output(sweep, 2), "being written already"));
  }
  EXPECT_EQ(listing("d"), "\n");
  output(sweep);
  EXPECT_EQ(listing("d"), "s.csv s.svg\n");
}

TEST_F(Outputs, TwoWritersOfALoneFileEachWriteAWholeOne) {
  OutputFile first(folder.path() / "d/f");
  first.write("the first");
  write_text(folder.path() / "d/f", "second");
  EXPECT_EQ(file("d/f"), "second");
  first.publish();
  EXPECT_EQ(file("d/f"), "the first");
  EXPECT_EQ(listing("d"), "f\n");
}

TEST_F(Outputs, AReplacedFileKeepsItsMode) {
  for (const auto& [command, name] : {std::pair("run a.json --out out", "out/summary.json"),
                                      {"init b.json --force", "b.json"},
                                      {"test a.json --update", "a.golden"},
                                      {"test a.json --junit j.xml", "j.xml"},
                                      {"sweep a.json --vary player.yaw=0 --out s.csv", "s.csv"},
                                      {"plot a.json --out p.svg", "p.svg"}}) {
    const std::string write = std::string("umask 027; voxstep ") + command;
    output(write);
    EXPECT_EQ(fs::status(folder.path() / name).permissions(), fs::perms{0640}) << name;
    for (const fs::perms mode : {fs::perms{0666}, fs::perms{0400}}) {
      fs::remove(folder.path() / name);
      fs::permissions(folder.write(name, "old"), mode);
      output(write);
      EXPECT_NE(file(name), "old");
      EXPECT_EQ(fs::status(folder.path() / name).permissions(), mode) << name;
    }
  }
}

TEST_F(Outputs, ALinkStaysAndItsFileIsWritten) {
  output("mkdir out kept; ln -s ../kept/next out/summary.json; ln -s last kept/next");
  output("voxstep run a.json --out out");
  fs::permissions(folder.path() / "kept/last", fs::perms{0600});
  const nlohmann::json summary = report("voxstep run a.json --set name=again --out out");
  EXPECT_EQ(nlohmann::json::parse(file("kept/last")), summary);
  EXPECT_EQ(fs::status(folder.path() / "kept/last").permissions(), fs::perms{0600});
  output("test -L out/summary.json && test -L kept/next");
  EXPECT_TRUE(mentions(output("ln -s loop loop; voxstep plot a.json --out loop", 2),
                       "cannot write \"loop\""));
}

}  // namespace
}  // namespace voxstep::test
