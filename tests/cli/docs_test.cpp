#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/scenario/preset_table.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::test {
namespace {

std::string page(const std::string& path) { return read_file(project_path(path)); }

TEST(Docs, TheParameterTableIsWhatPresetsPrints) {
  EXPECT_TRUE(page("docs/parameters.md").ends_with(presets_markdown(presets())))
      << "Replace the table with the output of `voxstep presets --markdown`.";
}

TEST(Docs, EveryWholeScenarioPasses) {
  int found = 0;
  for (const char* path :
       {"README.md", "docs/scenarios.md", "docs/expectations.md", "docs/testing.md"}) {
    const std::string text = page(path);
    const std::string opening = "```json\n{\n";
    for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at + 1)) {
      const std::size_t start = text.find('{', at);
      const Scenario scenario = parse_scenario(text.substr(start, text.find("```", start) - start));
      EXPECT_EQ(run_scenario(scenario).failures.size(), 0) << path;
      ++found;
    }
  }
  EXPECT_GE(found, 3);
}

TEST(Docs, EveryLinkLeadsToAFile) {
  std::vector<fs::path> pages{project_path("README.md")};
  std::copy_if(fs::directory_iterator(project_path("docs")), {}, std::back_inserter(pages),
               [](const fs::path& path) { return path.extension() == ".md"; });
  EXPECT_GT(pages.size(), 15);
  for (const fs::path& path : pages) {
    const std::string text = read_file(path);
    for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
      EXPECT_TRUE(target.starts_with("http") || fs::exists(path.parent_path() / target))
          << path << ": " << target;
    }
  }
}

class Readme : public Shell {};

TEST_F(Readme, ShowsWhatTheTourPrints) {
  EXPECT_TRUE(mentions(page("README.md"),
                       output(R"(voxstep run "$PROJECT/scenarios/tour.json" --out out/tour)")));
}

}  // namespace
}  // namespace voxstep::test
