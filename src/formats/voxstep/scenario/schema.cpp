#include "voxstep/scenario/schema.hpp"

#include <string_view>

#include "voxstep/scenario/keys/sections.hpp"

namespace voxstep {
namespace {

std::string schema_document(std::string_view title, const Form& root, const Json& definitions) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}};
  schema.update(root.schema());
  schema["definitions"] = definitions;
  return editable_document(schema);
}

}  // namespace

std::string scenario_schema() {
  detail::Sections blank;
  const Scenario& scenario = blank.scenario;
  const detail::ScenarioContext run{blank.world.settings.types, scenario.tick_rate, 0,
                                    scenario.placement};
  return schema_document(
      "voxstep scenario, version 1", detail::scenario_form(blank),
      {{"blocks", detail::blocks_definition()}, {"inputs", detail::inputs_definition(run)}});
}

std::string world_file_schema() {
  detail::WorldPlan blank;
  return schema_document("voxstep world, version 1", detail::world_object(blank, nullptr),
                         {{"blocks", detail::blocks_definition()}});
}

}  // namespace voxstep
