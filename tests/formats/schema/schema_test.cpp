#include "voxstep/scenario/schema.hpp"

#include <functional>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "voxstep/scenario/load.hpp"

// Holds the schema to the loader, by giving both the same files, whole and spoilt.

namespace voxstep::test {
namespace {

using nlohmann::json;

class SchemaValidator {
 public:
  explicit SchemaValidator(const std::string& text) {
    const json schema = json::parse(text);
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(schema),
                                            schema_);
  }

  bool accepts(const json& document) {
    return validator_.validate(schema_, valijson::adapters::NlohmannJsonAdapter(document), nullptr);
  }

 private:
  valijson::Schema schema_;
  valijson::Validator validator_;
};

/// A scenario with every key that the loader knows, but for the rows of its tables.
json full_scenario() {
  json scenario = json::parse(read_file(project_path("tests/formats/schema/every_key.json")));
  for (json& entry : scenario.at("expect")) {
    if (entry.contains("trace")) {
      entry["trace"] = project_path("tests/formats/schema/every_key.csv").generic_string();
    }
  }
  scenario["world"]["blocks"][0]["import"] =
      project_path("scenarios/maps/tower.vox").generic_string();
  return scenario;
}

std::string loader_says(const json& scenario) {
  return error_from([&] { parse_scenario(scenario.dump()); });
}

void visit_all(const json& value, const json::json_pointer& at,
               const std::function<void(const json::json_pointer&)>& visit) {
  visit(at);
  if (value.is_structured()) {
    for (const auto& member : value.items()) {
      visit_all(member.value(), at / member.key(), visit);
    }
  }
}

TEST(Schema, AcceptsEveryShippedFile) {
  SchemaValidator scenarios(scenario_schema());
  for (const char* folder : {"scenarios", "tests/reference", "tests/formats/schema"}) {
    for (const std::string& file : scenarios_in(folder)) {
      EXPECT_TRUE(scenarios.accepts(json::parse(read_file(project_path(file))))) << file;
    }
  }
  SchemaValidator worlds(world_file_schema());
  EXPECT_TRUE(
      worlds.accepts(json::parse(read_file(project_path("scenarios/worlds/yard.world.json")))));
  EXPECT_FALSE(worlds.accepts(full_scenario()));
}

TEST(Schema, AgreesWithTheLoaderOnEachValueSpoiltInTurn) {
  SchemaValidator validator(scenario_schema());
  const json scenario = full_scenario();
  ASSERT_EQ(loader_says(scenario), "accepted");
  visit_all(scenario, json::json_pointer(), [&](const json::json_pointer& at) {
    for (const json& value : {json("qq"), json(-1), json(0.5), json(1e18), json(true), json(),
                              json::array(), json::object()}) {
      json spoilt = scenario;
      spoilt[at] = value;
      const std::string verdict = loader_says(spoilt);
      const bool is_about_form = verdict.find(": expected ") != std::string::npos ||
                                 verdict.find("is missing") != std::string::npos ||
                                 verdict.find("out of range") != std::string::npos;
      // These two have a range that depends on another value, and a matrix is checked as it is run.
      const bool is_unknowable =
          (!at.empty() && at.back() == "seconds") || at.to_string().starts_with("/matrix/");
      if (!is_unknowable && (verdict == "accepted" || is_about_form)) {
        EXPECT_EQ(validator.accepts(spoilt), verdict == "accepted") << at << " = " << value << '\n'
                                                                    << verdict;
      }
    }
  });
}

}  // namespace

}  // namespace voxstep::test
