#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep::detail {
namespace {

bool is_taken(const Physics& physics, std::string_view name) {
  return takes_parameter(physics.motion, name);
}

bool is_taken(const CameraSettings& /*camera*/, std::string_view /*name*/) { return true; }

[[noreturn]] void refuse_fixed_parameter(const Node& node) {
  Physics physics;
  std::vector<std::string_view> taken;
  for (const Parameter& parameter : parameters_of(physics)) {
    if (parameter.name != "motion" && takes_parameter(Motion::minecraft, parameter.name)) {
      taken.push_back(parameter.name);
    }
  }
  node.fail("the minecraft preset moves as the game does, and does not use this parameter",
            "remove it; the preset takes " + list_of(taken));
}

/// A motion that is one game's own has that game's body, whichever preset it was chosen under.
void take_fixed_parameters(Physics& physics) {
  const auto motion_of = [](const Preset& preset) { return preset.physics.motion; };
  Physics fixed = std::ranges::find(presets(), physics.motion, motion_of)->physics;
  const std::vector<Parameter> own = parameters_of(physics);
  for (std::size_t index = 0; const Parameter& parameter : parameters_of(fixed)) {
    if (const Parameter& mine = own[index++]; !is_taken(fixed, mine.name)) {
      std::visit([&]<class Field>(Field field) { *field = *std::get<Field>(parameter.field); },
                 mine.field);
    }
  }
}

template <class Settings>
void parameter_keys(Keys& keys, Settings& settings) {
  for (const Parameter& parameter : parameters_of(settings)) {
    // A sweep reads its scenario once a run, and most parameters are absent: make no form for them.
    if (keys.is_reading() && !keys.has(parameter.name)) {
      keys.optional(parameter.name, {});
      continue;
    }
    // `motion` is the first, so it has been read by now.
    if (!is_taken(settings, parameter.name)) {
      keys.optional(parameter.name, {refuse_fixed_parameter});
      continue;
    }
    const std::string unit = parameter.unit.empty() ? "" : fmt::format(" ({})", parameter.unit);
    keys.optional(parameter.name, parameter_form(parameter), std::string(parameter.meaning) + unit);
  }
  redirect_parameters(keys);
}

}  // namespace

void redirect_parameters(Keys& keys) {
  const auto belongs_in = [&](std::string_view section, std::string_view key) {
    if (keys.has(key)) {
      keys.redirect(key, fmt::format("it belongs in \"{}\"", section));
    }
  };
  Physics physics;
  for (const Parameter& parameter : parameters_of(physics)) {
    belongs_in("physics", parameter.name);
  }
  CameraSettings camera;
  for (const Parameter& parameter : parameters_of(camera)) {
    belongs_in("camera", parameter.name);
  }
  belongs_in("player", "mode");
  belongs_in("world", "floor_y");
  belongs_in("world", "cell_size");
  belongs_in("world", "blocks");
}

Form physics_form(Physics& physics, const Physics& usual) {
  return form::object(physics, usual, parameter_keys<Physics>).then([&](const Node& node) {
    if (!traits_of(physics.motion).is_tunable) {
      take_fixed_parameters(physics);
    }
    if (physics.collider != Collider::column && physics.width < min_box_width) {
      node.fail(fmt::format("the {} collider needs a width of {} or more, not {}",
                            name_of(physics.collider), min_box_width, physics.width),
                "set physics.width, or use the column collider");
    }
  });
}

Form camera_form(CameraSettings& camera, const CameraSettings& usual) {
  return form::object(camera, usual, parameter_keys<CameraSettings>).then([&](const Node& node) {
    if (camera.near_plane >= camera.far_plane) {
      node.fail(
          fmt::format("near ({}) must be less than far ({})", camera.near_plane, camera.far_plane));
    }
    if (const double sprinting = camera.fov + camera.sprint_fov_gain;
        sprinting <= 0 || sprinting >= 180) {
      node.fail(
          fmt::format("fov plus sprint_fov_gain is {}; it must lie between 0 and 180", sprinting));
    }
  });
}

}  // namespace voxstep::detail
