#include <cstddef>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/output/preset_table.hpp"
#include "voxstep/output/text_reports.hpp"

namespace voxstep::test {
namespace {

std::string page(const std::string& path) { return read_file(project_path(path)); }

TEST(Docs, TheParameterTableIsWhatPresetsPrints) {
  EXPECT_TRUE(page("docs/parameters.md").ends_with(presets_markdown(presets())))
      << "Replace the table with the output of `voxstep presets --markdown`.";
}

TEST(Docs, EveryColumnIsDescribedAsItIsDeclared) {
  for (const Column& column : columns()) {
    if (is_vector(column.field.kind)) {
      EXPECT_TRUE(mentions(page("docs/expectations.md"),
                           fmt::format("| `{}` | {} |", column.field.name, column.meaning)));
    } else {
      const std::string extra = column.extra ? fmt::format("`{}`", name_of(*column.extra)) : "";
      EXPECT_TRUE(
          mentions(page("docs/output.md"),
                   fmt::format("| `{}` | {} | {} |", column.field.name, extra, column.meaning)));
    }
  }
}

TEST(Docs, EveryEventIsDescribedAsItIsDeclared) {
  for (const EventSpec& spec : event_specs()) {
    EXPECT_EQ(&spec_of(spec.type), &spec) << spec.name << " is out of order";
    std::string fields;
    for (const FieldSpec& field : spec.fields) {
      fields += fmt::format("{}`{}`", fields.empty() ? "" : ", ", field.name);
    }
    EXPECT_TRUE(mentions(page("docs/output.md"),
                         fmt::format("| `{}` | {} | {} |", spec.name, fields, spec.meaning)));
  }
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
      EXPECT_EQ(run(scenario).failures.size(), 0) << path;
      ++found;
    }
  }
  EXPECT_GE(found, 3);
}

TEST(Docs, TheReadmeShowsWhatTheTourPrints) {
  const Scenario tour = load_scenario(project_path("scenarios/tour.json"));
  EXPECT_TRUE(mentions(page("README.md"), summary_text(tour, run(tour))));
}

}  // namespace
}  // namespace voxstep::test
