#include "voxstep/fuzz/case_space.hpp"

#include <iterator>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/fuzz/input_generator.hpp"
#include "voxstep/json/forms.hpp"
#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

bool is_fuzzers_own(const std::string& assignment) {
  return lower_case(assignment).starts_with("fuzz.");
}

bool sets_tick_rate(const Override& change) {
  return change.path.size() == 1 && same_name(change.path.front(), "tick_rate");
}

bool lists_tick_rates(const std::string& assignment) {
  Sources sources;
  const Override change = parse_override(assignment, sources);
  return sets_tick_rate(change) && change.value.kind == JsonValue::Kind::list;
}

/// Nothing for air and for plain cubes.
std::optional<Ability> ability_needed_for(const BlockType& type) {
  const Traits traits = traits_of(type);
  if (traits.has(Trait::shaped) || traits.has(Trait::liquid)) {
    return traits.has(Trait::shaped) ? Ability::boxes : Ability::liquids;
  }
  if (traits.has(Trait::climbable)) {
    return Ability::climbables;
  }
  const bool is_plain = !traits.has(Trait::hollow) && !traits.has(Trait::own_friction);
  return is_plain ? std::nullopt : std::optional(Ability::other_blocks);
}

/// One for each rule that looks at a block, and shapes that are thin, tall or out of their cell.
constexpr auto fuzzed_minecraft_blocks = std::to_array<std::string_view>(
    {"slime_block", "honey_block", "soul_sand", "cobweb", "blue_ice", "ladder[facing=west]",
     "oak_trapdoor[facing=west,open=true]", "oak_trapdoor[half=top]", "oak_slab[type=top]",
     "white_carpet", "snow[layers=4]", "glass_pane[north=true,east=true]", "cauldron", "end_rod",
     "oak_stairs[half=top,shape=inner_left]", "piston_head", "vine[east=true]"});

std::vector<Motion> tunable_motions() {
  std::vector<Motion> motions = EnumSet<Motion>::all().members();
  std::erase_if(motions, [](Motion motion) { return !traits_of(motion).is_tunable; });
  return motions;
}

std::vector<BlockId> usual_palette(const EngineProfile& engine) {
  const BlockTypes types;
  std::vector<BlockId> palette;
  for (std::size_t index = 0; index < types.all().size(); ++index) {
    const auto needed = ability_needed_for(types.all()[index]);
    // Another engine is sent only a fence's boxes, and cannot tell which cell breaks it.
    const bool is_ambiguous = engine.abilities.has(Ability::edits) &&
                              !engine.abilities.has(Ability::full_state) &&
                              reaches_above_its_cell(types.all()[index]);
    if (needed && engine.abilities.has(*needed) && !is_ambiguous) {
      palette.push_back(static_cast<BlockId>(index));
    }
  }
  return palette;
}

}  // namespace

Overrides scenario_overrides(Overrides overrides) {
  std::erase_if(overrides, is_fuzzers_own);
  std::erase_if(overrides, lists_tick_rates);
  return overrides;
}

void CaseSpace::read_own_keys(const Overrides& overrides) {
  Sources sources;
  JsonValue root{JsonValue::Kind::object};
  for (const std::string& assignment : overrides) {
    if (is_fuzzers_own(assignment)) {
      apply_override(parse_override(assignment, sources), root);
    }
  }
  const auto read_scenes = [&](const Node& list) {
    scenes_.clear();
    list.each_word([&](const Node& word) { scenes_.push_back(word.choice<SceneKind>("scene")); });
    if (scenes_.empty()) {
      list.fail_type("a scene or more");
    }
  };
  const auto read_blocks = [&](const Node& list) {
    palette_.clear();
    palette_is_given_ = true;
    list.each_word([&](const Node& word) { palette_.push_back(read_block_name(word, types_)); });
  };
  const Form own = form::object([&](Keys& keys) {
    keys.optional("ticks", form::whole(ticks_, {1, 1e6}));
    if (!is_level()) {
      keys.optional("edits", {[&](const Node& node) { edits_ = node.flag() && edits_; }});
      keys.optional("scenes", {read_scenes});
      keys.optional("blocks", {read_blocks});
    }
  });
  read_value(root, form::object([&](Keys& keys) { keys.optional("fuzz", own); }).read);
}

void CaseSpace::settle_tick_rates(const Overrides& overrides) {
  std::set<double> rates;
  Sources sources;
  for (const std::string& assignment : overrides) {
    if (const Override change = parse_override(assignment, sources); sets_tick_rate(change)) {
      pinned_.insert("tick_rate");
      rates.clear();
      read_value(change.value, [&](const Node& node) {
        if (node.is_empty_list()) {
          node.fail_type("a tick rate or more");
        }
        if (node.is(JsonValue::Kind::list)) {
          node.each_item([&](const Node& item) { rates.insert(item.number(limits::tick_rate)); });
        }
      });
    }
  }
  if (const auto only_rate = traits_of(tuning().physics.motion).tick_rate) {
    rates.insert(*only_rate);
    if (rates.size() > 1) {
      throw InputError(Place{},
                       fmt::format("the minecraft preset runs at {} ticks a second, as the game "
                                   "does, and at no other rate",
                                   *only_rate),
                       "leave tick_rate out");
    }
    pinned_.insert("tick_rate");
  }
  if (!is_fixed("tick_rate")) {
    std::ranges::transform(fuzzed_tick_rates, std::inserter(rates, rates.end()),
                           [](const auto& weighted) { return weighted.second; });
  } else if (rates.empty()) {
    rates = {bases_.front().tick_rate};
  }
  tick_rates_.assign(rates.begin(), rates.end());
}

void CaseSpace::fit_to_motion() {
  const Motion motion = tuning().physics.motion;
  if (traits_of(motion).is_tunable || !engine_.abilities.has(Ability::full_state)) {
    return;
  }
  engine_ = fitted_to(motion, std::move(engine_));
  engine_.abilities.remove(Ability::parameters);
  allowed_ = allowed_.within(engine_.actions);
  if (!is_level() && !palette_is_given_) {
    for (const std::string_view state : fuzzed_minecraft_blocks) {
      palette_.push_back(types_.define(minecraft_type(state)));
    }
  }
}

void CaseSpace::note_pin(const Override& change) {
  const std::string section = lower_case(change.path.front());
  const std::string path =
      section + (change.path.size() > 1 ? "." + lower_case(change.path[1]) : "");
  constexpr std::array others{"preset",        "tick_rate",   "world.cell_size",
                              "world.floor_y", "player.mode", "placement.origin"};
  if ((section != "physics" && section != "camera" && std::ranges::count(others, path) == 0) ||
      path == "physics") {
    throw InputError(
        change.value.place, "the fuzzer makes this up itself, and it cannot be pinned",
        "pin preset, tick_rate, physics.KEY, camera.KEY, world.cell_size, world.floor_y, "
        "player.mode, placement.origin or fuzz.KEY; or name a scenario to fuzz");
  }
  pinned_.insert(path);
}

CaseSpace::CaseSpace(const Overrides& overrides, const Actions& allowed, EngineProfile engine)
    : engine_(std::move(engine)),
      allowed_(allowed),
      scenes_{SceneKind::room, SceneKind::room, SceneKind::room,    SceneKind::corridor,
              SceneKind::drop, SceneKind::drop, SceneKind::clutter, SceneKind::pool},
      palette_(usual_palette(engine_)),
      edits_(engine_.abilities.has(Ability::commands)) {
  read_own_keys(overrides);
  const Overrides pins = scenario_overrides(overrides);
  Sources sources;
  for (const std::string& assignment : pins) {
    note_pin(parse_override(assignment, sources));
  }
  const bool varies_preset = engine_.abilities.has(Ability::parameters) && !is_fixed("preset");
  for (const Preset& preset : presets().first(varies_preset ? tunable_presets().size() : 1)) {
    Overrides settings{fmt::format("preset={}", preset.name)};
    // A `column` preset's body is a line, so give it a width in case a box collider is pinned.
    if (is_fixed("physics.collider")) {
      settings.push_back(fmt::format("physics.width={}", Physics().width));
    }
    settings.insert(settings.end(), pins.begin(), pins.end());
    const Scenario base = empty_scenario(settings);
    bases_.push_back(draft_like(base));
    origin_ = is_fixed("placement.origin") ? std::optional(base.placement.origin()) : std::nullopt;
  }
  settle_tick_rates(overrides);
  fit_to_motion();
  for (Draft& base : bases_) {
    base.world = World({types_, base.world.cell_size(), base.world.floor_y(), {}});
  }
  for (const double size : fuzzed_cell_sizes) {
    blank_worlds_.emplace(
        size, World({.types = types_, .cell_size = size, .floor_y = {}, .protected_ranges = {}}));
  }
}

CaseSpace::CaseSpace(const ScenarioFile& level, const std::filesystem::path& folder,
                     const Overrides& overrides, const Actions& allowed, EngineProfile engine)
    : bases_{draft_like(level.scenario())},
      level_(level.scenario().world),
      level_is_imported_(level.world_facts().cost.terrain_cells > 0),
      engine_(std::move(engine)),
      allowed_(allowed),
      scenes_{SceneKind::room} {
  if (level.scenario().placement.changes_nothing()) {
    level_json_ = std::make_shared<Json>(world_json_for(level, folder));
  }
  read_own_keys(overrides);
  settle_tick_rates(overrides);
  fit_to_motion();
}

std::optional<Action> CaseSpace::moving_key() const {
  const auto key =
      std::ranges::find_if(moving_keys, [&](Action action) { return allowed_.has(action); });
  return key == moving_keys.end() ? std::nullopt : std::optional(*key);
}

Draft CaseSpace::plain_case(const Actions& held) const {
  Draft draft = bases_.front();
  draft.tick_rate = std::ranges::count(tick_rates_, 60) > 0 ? 60 : tick_rates_.front();
  const Cell corner = origin_.value_or(Cell(4));
  draft.world.set_floor_y(std::nullopt);
  draft.blocks = {{{corner, corner + Cell(16, 0, 16)}, stone_block}};
  draft.spawn = {.position = (Vec3(corner) + Vec3(8.5, 1, 8.5)) * draft.world.cell_size()};
  draft.inputs = {{.ticks = ticks_taken(1, std::min(draft.tick_rate, 240.0)), .held = held}};
  return draft;
}

Draft CaseSpace::draft_to_save(const FuzzCase& failing, Invariant invariant) const {
  Draft draft = failing.draft;
  if (level_json_ && (level_is_imported_ || invariant == Invariant::in_bounds)) {
    draft.world = failing.world;
    draft.world_json = level_json_;
  } else if (is_level()) {
    draft.blocks = fills_of(failing.world);
  }
  return draft;
}

void CaseSpace::vary_physics(const CaseOutline& outline, Draft& draft, Rng& rng) const {
  Physics& physics = draft.physics;
  const auto vary = [&]<class Value>(std::string_view path, Value& field,
                                     std::initializer_list<Value> values) {
    const Value drawn = rng.pick(values);
    field = is_fixed(path) ? field : drawn;
  };
  if (outline.odd_body) {
    vary("physics.width", physics.width, {0.2, 0.5, 0.8, 1.0, 1.4, 2.0});
    vary("physics.height", physics.height, {0.5, 1.0, 1.5, 2.0, 2.9});
    vary("physics.eye_height", physics.eye_height, {0.5, 1.0, physics.height});
  }
  if (outline.odd_physics) {
    if (physics.width >= min_box_width) {
      vary("physics.collider", physics.collider,
           {Collider::swept, Collider::axis, Collider::column});
    }
    const Motion motion = rng.pick_from(tunable_motions());
    physics.motion = is_fixed("physics.motion") ? physics.motion : motion;
    vary("physics.step_height", physics.step_height, {0.0, 0.5, 0.6, 1.0, 1.5});
    vary("physics.auto_jump", physics.auto_jump, {false, true});
    vary("physics.sneak_guard", physics.sneak_guard, {false, true});
    vary("physics.walk_speed", physics.walk_speed, {4.317, 5.0, 6.0, 10.0});
    vary("physics.break_time", physics.break_time, {0.1, 1.5});
    vary("player.mode", draft.spawn.mode,
         {Mode::walk, Mode::walk, Mode::jetpack, Mode::hover, Mode::fly});
    // The mechanic is off in every preset, so a campaign has it only by naming its invariant.
    if (std::ranges::count(aims_, Aim::descents) > 0) {
      vary("physics.step_down", physics.step_down, {0.0, 0.6, 1.0});
    }
  }
  if (outline.extreme_speed) {
    vary("physics.walk_speed", physics.walk_speed, {20.0, 60.0, 300.0, 5000.0});
    vary("physics.sprint_speed", physics.sprint_speed, {7.0, 90.0, 1e5});
    vary("physics.jump_velocity", physics.jump_velocity, {7.25, 40.0, 500.0});
    vary("physics.climb_speed", physics.climb_speed, {2.5, 80.0});
    vary("physics.gravity", physics.gravity, {20.0, 200.0, 1e4});
    vary("physics.max_fall_speed", physics.max_fall_speed, {50.0, 300.0, 1e4});
    vary("physics.max_dt", physics.max_dt, {0.05, 1.0});
  }
}

void CaseSpace::tune_unpinned(Aim aim, Physics& physics, Rng& rng) const {
  Physics before = physics;
  tune_for(aim, physics, rng);
  if (pinned_.empty()) {
    return;
  }
  const std::vector<Parameter> pins = parameters_of(before);
  const std::vector<Parameter> tuned = parameters_of(physics);
  for (std::size_t index = 0; index < pins.size(); ++index) {
    if (is_fixed(fmt::format("physics.{}", pins[index].name))) {
      std::visit([&]<class Field>(Field field) { *field = *std::get<Field>(pins[index].field); },
                 tuned[index].field);
    }
  }
}

/// A camera is made for its player's body, and none fits in a line.
Invariants CaseSpace::waived_for(const Draft& draft, const Draft& base) const {
  const Physics& made = draft.physics;
  const Physics& given = base.physics;
  const bool is_given_line =
      given.collider == Collider::column && (bases_.size() == 1 || is_fixed("physics.collider"));
  const bool has_made_up_body = made.width != given.width || made.height != given.height ||
                                made.eye_height != given.eye_height ||
                                (made.collider == Collider::column && !is_given_line);
  return has_made_up_body ? Invariants{Invariant::near_plane_clear} : Invariants();
}

Ticks CaseSpace::draw_length(Rng& rng) const {
  return ticks_.value_or(is_level() ? rng.between(100, 1000) : rng.between(100, 300));
}

FuzzCase CaseSpace::make_in_level(double tick_rate, Rng& rng) const {
  FuzzCase made{bases_.front(), *level_};
  made.draft.tick_rate = tick_rate;
  const Cell start = level_->cell_at(made.draft.spawn.position);
  made.draft.inputs = draw_inputs(made.draft,
                                  {allowed_,
                                   false,
                                   false,
                                   {},
                                   draw_length(rng),
                                   {start - 8, start + 8},
                                   engine_.abilities.has(Ability::analog)},
                                  rng);
  return made;
}

FuzzCase CaseSpace::make_aimed(const CaseOutline& outline, Aim aim, std::uint64_t number) const {
  Rng rng(outline.details);
  // Kinds, turns and rates go by count and not by chance, so that a short campaign misses none.
  const auto kinds = static_cast<std::uint64_t>(kinds_of(aim));
  const std::uint64_t kind = number % kinds;
  const std::uint64_t round = number / kinds;
  Draft draft = bases_[outline.preset % bases_.size()];
  draft.tick_rate = is_fixed("tick_rate")
                        ? tick_rates_[(kind + round + round / 4) % tick_rates_.size()]
                        : outline.tick_rate;
  draft.world.set_floor_y(std::nullopt);
  if (engine_.abilities.has(Ability::parameters) && outline.odd_physics) {
    vary_physics({.odd_physics = true}, draft, rng);
  }
  if (engine_.abilities.has(Ability::parameters)) {
    tune_unpinned(aim, draft.physics, rng);
  }
  const Sketch sketch = draw_sketch(aim, {draft, engine_, palette_, static_cast<int>(kind), rng});
  const auto across = [&] { return rng.pick({0, 0, 1, 9, 16, 45, -7, -16, -45, 256}); };
  const Cell origin{across(), rng.pick({0, 1, 8, 16, 64}), across()};
  draft = placed_sketch(sketch, draft, static_cast<int>(round % 4), origin_.value_or(origin));
  for (Segment& input : draft.inputs) {
    input.held = input.held.within(allowed_);
    input.commands = edits_ ? input.commands : std::nullopt;
  }
  if (sketch.may_fly && allowed_.has(Action::fly) && !is_fixed("player.mode")) {
    draft.spawn.mode = Mode::fly;
  }
  const auto is_of_camera = [](const std::string& path) { return path.starts_with("camera"); };
  if (sketch.camera && std::ranges::none_of(pinned_, is_of_camera)) {
    draft.camera = *sketch.camera;
  }
  World world = world_of(draft);
  draft.spawn.position = lifted_clear(world, body_to_spawn(draft.physics, 0), draft.spawn.position);
  const Invariants waived = waived_for(draft, bases_[outline.preset % bases_.size()]);
  return {std::move(draft), std::move(world), waived};
}

FuzzCase CaseSpace::make(const CaseOutline& outline, std::uint64_t index) const {
  if (const Aim aim = aims_[index % aims_.size()]; aim != Aim::anything && !is_level()) {
    return make_aimed(outline, aim, index / aims_.size());
  }
  Rng rng(outline.details);
  const double tick_rate =
      is_fixed("tick_rate") ? tick_rates_[outline.details % tick_rates_.size()] : outline.tick_rate;
  if (is_level()) {
    return make_in_level(tick_rate, rng);
  }
  Draft draft = bases_[outline.preset % bases_.size()];
  draft.tick_rate = tick_rate;
  const Scene scene = draw_scene(outline.scene, palette_, rng);
  const Cell origin = origin_.value_or(draw_origin(scene, engine_.farthest, rng));
  const auto pinned_floor = draft.world.floor_y();
  const bool varies = engine_.abilities.has(Ability::parameters);
  if (varies) {
    vary_physics(outline, draft, rng);
    draft.world = is_fixed("world.cell_size") ? draft.world : blank_worlds_.at(outline.cell_size);
  }
  const bool has_floor = varies && rng.percent(15);
  const auto drawn_floor =
      has_floor ? std::optional((origin.y - rng.pick({0.0, 0.5, 3.0})) * draft.world.cell_size())
                : std::nullopt;
  draft.world.set_floor_y(is_fixed("world.floor_y") ? pinned_floor : drawn_floor);

  World world = draft.world;
  for (const Fill& fill : scene.blocks) {
    world.fill(draft.blocks.emplace_back(Fill{shifted(fill.cells, origin), fill.block}));
  }
  const CellRange play_area = shifted(scene.play_area, origin);
  draft.spawn.position = draw_spawn_position(world, draft.physics, play_area, engine_.skin, rng);
  if (outline.extreme_speed && varies) {
    draft.spawn.velocity = Vec3(rng.cell_in({Cell(-1), Cell(1)})) * draft.physics.walk_speed;
  }
  draft.inputs = draw_inputs(draft,
                             {allowed_, edits_, outline.scene == SceneKind::drop, palette_,
                              draw_length(rng), play_area, engine_.abilities.has(Ability::analog)},
                             rng);
  const Invariants waived = waived_for(draft, bases_[outline.preset % bases_.size()]);
  return {std::move(draft), std::move(world), waived};
}

}  // namespace voxstep
