#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::detail {
namespace {

void move_keys(Keys& keys, Segment& segment) {
  keys.optional("forward", form::number(segment.forward, limits::analog));
  keys.optional("strafe", form::number(segment.strafe, limits::analog));
}

void look_keys(Keys& keys, Segment& segment) {
  keys.optional("yaw", form::number(segment.look_yaw, limits::angle));
  keys.optional("pitch", form::number(segment.look_pitch, limits::angle));
}

void turn_keys(Keys& keys, Segment& segment) {
  keys.optional("yaw", form::number(segment.turn_yaw, limits::angle));
  keys.optional("pitch", form::number(segment.turn_pitch, limits::angle));
}

void edit_key(Keys& keys, std::vector<Fill>& edits, BlockTypes& types, BlockCost& cost) {
  BlockPlan plan(edits.begin(), edits.end());
  const Node::Reader refuse_import = [](const Node& entry) {
    entry.fail("an edit cannot import a file", "put the import in world.blocks");
  };
  const auto take_fills = [&](const Node& node) {
    for (const auto& entry : plan) {
      if (!std::holds_alternative<Fill>(entry)) {
        node.fail("an edit cannot generate terrain", "put the terrain in world.blocks");
      }
      edits.push_back(std::get<Fill>(entry));
    }
  };
  keys.optional("edit", blocks_form(plan, types, cost, refuse_import).then(take_fills),
                "Written on the first tick.");
}

Form until_form(Wait& wait, Expectation& condition, const ScenarioContext& run) {
  static constexpr auto words = std::to_array<std::string_view>({"edge"});
  const Form form = condition_form(condition, run);
  const auto read = [&wait, &condition, form](const Node& node) {
    if (node.is(JsonValue::Kind::text)) {
      node.one_of(words, "thing to wait for");
    } else if (node.is(JsonValue::Kind::object)) {
      form.read(node);
      wait.end = condition;
    } else {
      node.fail_type(R"("edge", or an expectation like {"event": "land"})");
    }
  };
  return {read, [form] { return any_of({word_in(words), form.schema()}); }};
}

void check_walk(const Keys& keys, const Segment& segment) {
  const Actions sideways{Action::back, Action::left, Action::right};
  if (keys.has("move") || keys.has("turn") || !segment.held.within(sideways).empty()) {
    keys.complain(R"("walk_to" steers by itself)",
                  R"(leave out "move", "turn" and the keys back, left and right)");
  }
  if (keys.has("until")) {
    keys.complain(R"(give either "walk_to" or "until")");
  }
}

void wait_keys(Keys& keys, Segment& segment, const ScenarioContext& run) {
  // A file may have a million plain inputs, which need these keys only to suggest a misspelt one.
  if (keys.is_reading() && !keys.has("until") && !keys.has("walk_to") && !keys.has("within")) {
    for (const std::string_view key : {"until", "walk_to", "within"}) {
      keys.optional(key, {});
    }
    return;
  }
  Wait wait;
  WalkTo walk;
  Expectation condition;
  const auto take_place = [&](const Node& node) { wait.place = node.value().place; };
  const auto check_within = [&](const Node& node) {
    if (walk.within == 0.0) {
      node.fail("no walk ends exactly on its point", "leave it out to come to rest there");
    }
  };
  keys.optional("until", until_form(wait, condition, run).then(take_place),
                "What ends the input. Its length is then a limit.");
  keys.optional("walk_to",
                form::vector(walk.point, limits::coordinate).then(take_place).written_if(false),
                "A point to steer to and stop on. The input's length is then a limit.");
  keys.optional("within",
                form::number(walk.within, limits::amount).then(check_within).written_if(false),
                "Ends `walk_to` this near its point, without stopping.");
  if (keys.has("walk_to")) {
    check_walk(keys, segment);
    wait.end = walk;
  } else if (keys.has("within")) {
    keys.complain(R"("within" goes with "walk_to")");
  }
  if (keys.has("walk_to") || keys.has("until")) {
    segment.wait = run.waits->size();
    run.waits->push_back(std::move(wait));
  }
}

void segment_keys(Keys& keys, Segment& segment, const ScenarioContext& run, BlockCost& cost) {
  const auto read_seconds = [&](const Node& node) {
    segment.ticks =
        whole_ticks(node.number({0, limits::ticks.max / run.tick_rate}) * run.tick_rate);
  };
  bool has_length = keys.optional("ticks", form::whole(segment.ticks, limits::ticks));
  has_length &= keys.optional("seconds",
                              {read_seconds,
                               [] {
                                 return number_in({0, any_number.max});
                               }},
                              "Rounded up to whole ticks.");
  has_length &=
      keys.one_of({{"ticks"}, {"seconds"}},
                  keys.has("walk_to") || keys.has("until")
                      ? R"(give the longest that it may take as either "ticks" or "seconds")"
                      : R"(give the input's length as either "ticks" or "seconds")");
  keys.optional("hold", actions_form(segment.held),
                "The actions that are down; all others are up.");
  keys.optional("move", form::object(segment, {}, move_keys), "Analog input, added to the keys.");
  keys.optional("look", form::object(segment, {}, look_keys), "Sets angles on the first tick.");
  keys.optional("turn", form::object(segment, {}, turn_keys),
                "Adds degrees, evenly over the ticks.");
  wait_keys(keys, segment, run);

  Commands commands = segment.commands.value_or(Commands());
  keys.optional("select", block_form(commands.select, run.types), "The block to place.");
  edit_key(keys, commands.edits, run.types, cost);
  keys.optional("damage", form::number(commands.damage, limits::amount));
  keys.optional("heal", form::number(commands.heal, limits::amount));
  if (commands.select || !commands.edits.empty() || commands.damage > 0 || commands.heal > 0) {
    segment.commands = std::move(commands);
  }
  if (has_length && segment.ticks == 0 &&
      (segment.commands || segment.wait || keys.has("look") || keys.has("turn"))) {
    keys.complain("this input lasts no time, so what it does would be lost",
                  "give it one tick or more");
  }
}

Form segment_form(Segment& segment, const ScenarioContext& run, BlockCost& cost) {
  return form::object(segment, {},
                      [&](Keys& keys, Segment& it) { segment_keys(keys, it, run, cost); });
}

struct Repeat {
  Ticks times = 0;
  Script body;
};

Form repeat_form(Repeat& repeat, const ScenarioContext& run, BlockCost& cost) {
  return form::object([&](Keys& keys) {
    keys.required("repeat", form::whole(repeat.times, limits::ticks));
    keys.required("inputs", inputs_form(repeat.body, run, cost));
  });
}

void check_length(const Node& node, const Script& script, Ticks more) {
  if (const auto total = static_cast<double>(script.ticks() + more); total > limits::ticks.max) {
    node.fail(
        fmt::format("the run comes to {} ticks, over the limit of {}", total, limits::ticks.max));
  }
}

void read_input(const Node& node, Script& script, const ScenarioContext& run, BlockCost& cost) {
  if (node.has("repeat") || node.has("inputs")) {
    Repeat repeat;
    repeat_form(repeat, run, cost).read(node);
    check_length(node, script, repeat.times * repeat.body.ticks());
    script.add_repeat(repeat.times, std::move(repeat.body));
  } else {
    Segment segment;
    segment_form(segment, run, cost).read(node);
    check_length(node, script, segment.ticks);
    script.add(std::move(segment));
  }
}

}  // namespace

Form inputs_form(Script& script, const ScenarioContext& run, BlockCost& cost) {
  const auto read = [&](const Node& list) {
    list.each_item([&](const Node& node) { read_input(node, script, run, cost); });
  };
  const auto write = [&] {
    Json list = Json::array();
    script.change_each(
        [&](Segment& segment) { list.push_back(segment_form(segment, run, cost).write()); });
    return list;
  };
  return {read, [] { return defined_as("inputs"); }, write};
}

Json inputs_definition(const ScenarioContext& run) {
  Segment segment;
  Repeat repeat;
  BlockCost cost;
  return items_of(
      any_of({segment_form(segment, run, cost).schema(), repeat_form(repeat, run, cost).schema()}));
}

}  // namespace voxstep::detail
