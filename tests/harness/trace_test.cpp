#include "voxstep/trace/trace.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/trace/comparison.hpp"
#include "voxstep/trace/lines.hpp"
#include "voxstep/trace/read_trace.hpp"

namespace voxstep::test {
namespace {

/// Each row as "tick: column=value ...", or the error.
std::string trace_from(const std::string& bytes) {
  const TempFolder folder;
  std::string text;
  const std::string error = error_from([&] {
    Lines lines(folder.write("t.csv", bytes));
    Trace trace = read_trace(lines);
    trace.number_rows(20);
    for (std::size_t row = 0; row < trace.size(); ++row) {
      text += fmt::format("{}:", trace.ticks()[row]);
      for (const Column* column : trace.recorded_columns()) {
        if (const auto value = trace.at(row, *column); value && column->field.name != "tick") {
          text += fmt::format(" {}={}", column->field.name, voxstep::describe(*value));
        }
      }
      text += "\n";
    }
  });
  return error == "accepted" ? text : error;
}

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xff\xfe";
  for (const char letter : ascii) {
    bytes += {letter, '\0'};
  }
  return bytes;
}

TEST(Traces, ReadTheSameHoweverTheyWereSaved) {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): long files are split over lines.
  for (const std::string& bytes : std::vector<std::string>{
           "tick,x,on_ground\n0,-1250.5,1\n1,0.125,0\n",
           ("\xef\xbb\xbfOn Ground,Tick,X (m),note\r\nTRUE,0,-1250.5,\"a, "
            "\"\"b\"\"\nc\"\r\nFALSE,1.0,1.25E-01,\xe9"),
           "Run 3, x\n\n;;\ntick;pos_x;grounded\n0;-1.250,5;WAHR\n;;\n\n1;0,125;FALSCH\n",
           "sep=;\rtick;x;on_ground;\r0;-1250,5;1;\r1;,125;0;\r",
           "tick,x,on_ground\n0,\"-1,250.50\",1\ntick,x,on_ground\n1, 0.125 ,0\n",
           "\"tick\",\"x\",\"on_ground\"\n\"0\",\"\xe2\x88\x92"
           "1\xc2\xa0"
           "250,5\",\"1\"\n\"1\",\"0,125\",\"0\"\n",
           "# voxstep trace 1\ntick  x on_ground\n1 0.125 0\n  0 -1250.5 1\n",
           "time,x,on_ground\n0,-1250.5,yes\n0.05,0.125,no\n", "x,on_ground\n-1250.5,1\n0.125,0\n",
           as_utf16("tick\tx\ton_ground\r\n0\t-1250,5\t1\r\n1\t0,125\t0\r\n"),
           R"({"tick": 0, "x": -1250.5, "onGround": true, "extra": {}}

{"on_ground": 0, "position": {"x": 0.125}, "Tick": 1})",
           "[\n{\"x\": -1250.5, \"on_ground\": 1},\n{\"pos\": [0.125, null, null], \"on_ground\": "
           "false}\n]\n"}) {
    EXPECT_EQ(trace_from(bytes), "0: x=-1250.5 on_ground=true\n1: x=0.125 on_ground=false\n")
        << bytes;
  }
  // NOLINTEND(bugprone-suspicious-missing-comma)
}

TEST(Traces, TheRestOfTheFileSaysWhetherACommaIsDecimal) {
  EXPECT_EQ(trace_from("x;y\n1,250;2.000\n3;0,5\n"), "0: x=1.25 y=2000\n1: x=3 y=0.5\n");
  EXPECT_EQ(trace_from("x;y\n1,250;2.000\n3;0.5\n"), "0: x=1250 y=2\n1: x=3 y=0.5\n");
  EXPECT_EQ(trace_from("x\n1,250\n"), "0: x=1.25\n");
  EXPECT_TRUE(mentions(trace_from("x,y\n\"1,250\",2\n"), "may have decimals or thousands"));
}

TEST(Traces, AnEmptyCellIsLeftOutUnlessTheColumnCanBeEmpty) {
  EXPECT_EQ(trace_from("y,target_x,mode\n,,fly\n1,2,\n"),
            "0: mode=\"fly\" target_x=null\n1: y=1 target_x=2\n");
}

TEST(Traces, ARowOfUnitsUnderTheHeadingsIsSkipped) {
  for (const std::string units :
       {"-,-,-,,", ",m,m/s,,", "ticks,Blocks,blocks / s,text,any", "#,[furlongs],(km/h),-,"}) {
    const std::string head = "tick,x,vx,mode,note\n" + units + "\n";
    EXPECT_EQ(trace_from(fmt::format("{0}0,1,2,,\n{0}1,3,4,,\n", head)),
              "0: x=1 vx=2\n1: x=3 vx=4\n")
        << units;
    EXPECT_TRUE(mentions(trace_from("tick,x,vx,mode,note\n0,1,2,,\n" + units), "t.csv:3")) << units;
  }
  EXPECT_EQ(trace_from("x\nm\n5\n"), "0: x=5\n");
  EXPECT_EQ(trace_from("x\n-\n(5)\n"), "0:\n1: x=-5\n");
  EXPECT_EQ(trace_from("x\n(5)\n"), "0: x=-5\n");
  for (const std::string broken : {"-,1", "0,m", "abc,def", ",NaN"}) {
    EXPECT_TRUE(mentions(trace_from("tick,x\n" + broken + "\n1,2\n"), "t.csv:2")) << broken;
  }
}

TEST(Traces, JsonMayHaveNumbersThatAreNotFinite) {
  const std::string row =
      R"({"position": [NaN, Infinity,-Infinity], "vx":-nan, "vy": null, "mode": "a NaN", "more": [inf]})";
  for (const std::string& text : {row, "[ " + row + " ]"}) {
    EXPECT_EQ(trace_from(text), "0: x=nan y=inf z=-inf vx=nan mode=\"a NaN\"\n");
  }
  EXPECT_TRUE(
      mentions(trace_from(R"({"tick": NaN, "x": 1})"), "expected a whole number, found \"NaN\""));
  EXPECT_TRUE(mentions(trace_from(R"({"x": NaNa})"), "not valid JSON"));
}

TEST(Traces, ALineEndingMayStraddleTwoBlocksOfTheStream) {
  for (const std::size_t padding : {65'524U, 65'525U, 65'526U, 65'527U}) {
    EXPECT_TRUE(mentions(trace_from("x,note\r\n1," + std::string(padding, 'a') + "\r\n?,b\r\n"),
                         "t.csv:3:1:"));
  }
}

TEST(Traces, WhatCannotBeReadIsRefusedWithItsPlace) {
  for (const auto& [bytes, message] :
       {std::pair("tick,x\n0,abc\n",
                  "t.csv:2:3: error: x: expected a number, found \"abc\"\n  2 | 0,abc\n    |   ^"),
        {"tick,x\n0,1,5\n", "t.csv:2:5: error: this row has 3 cells"},
        {"tick,x,y\n0,1", "cut short"},
        {"tick,x\n0.5,1\n", "expected a whole number"},
        {"tick,x\n-1,1\n", "cannot be negative"},
        {"tick,x\n0,1\n0,2\n", "t.csv:3: error: tick 0 is on line 2 too"},
        {"tick,x\n0,1\n,2\n", "has no tick"},
        {"time,x\n0.025,1\n", "not that of a tick at 20 Hz"},
        {"x,X\n1,2\n", "both x"},
        {"x,y\n\"1,2\n", "never closed"},
        {"on_ground\n2\n", "expected 0, 1"},
        {"1,2,3\n", "names a column"},
        {"", "names a column"},
        {"tick,x\n", "no rows"},
        {"{\"x\": 1}\n{\"x\": }\n", "t.csv:2:7: error: not valid JSON"},
        {"PK\x03\x04", "save the sheet as CSV"},
        {"voxstep trace 2\nx\n1\n", "newer voxstep"}}) {
    EXPECT_TRUE(mentions(trace_from(bytes), message));
  }
}

TEST(Traces, YawsAgreeAcrossWholeTurns) {
  EXPECT_EQ(error_between(column_named("yaw"), -10.0, 710.5), 0.5);
  EXPECT_EQ(error_between(column_named("pitch"), -10.0, 710.5), 720.5);
}

}  // namespace

}  // namespace voxstep::test
