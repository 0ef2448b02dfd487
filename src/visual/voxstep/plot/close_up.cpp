#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/plot/drawable.hpp"
#include "voxstep/plot/panels.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

struct MarkLook {
  std::string_view color;
  double fill_opacity;
  std::string_view dashes;
};

/// In the order of MarkKind. page/marks.js has the same.
constexpr auto mark_looks = std::to_array<MarkLook>({{highlight_color, 0.3, "none"},
                                                     {"#555555", 0, "5 3"},
                                                     {"#a33f00", 0.3, "none"},
                                                     {highlight_color, 0, "5 3"},
                                                     {"#222222", 0, "none"},
                                                     {"#6a1b9a", 0, "none"}});

const MarkLook& look_of(MarkKind kind) { return mark_looks[static_cast<std::size_t>(kind)]; }

/// Seen end on, an arrow is a dot.
std::string arrow_data(const Point& tail, const Point& tip) {
  std::string data;
  add_point(data, tail, true);
  add_point(data, tip, false);
  if (const double length = glm::distance(tail, tip); length > 3) {
    const Point back = (tail - tip) / length * std::min(length, 10.0);
    const Point aside = Point(-back.y, back.x) * 0.4;
    add_point(data, tip + back + aside, true);
    add_point(data, tip, false);
    add_point(data, tip + back - aside, false);
  }
  return data;
}

/// A speck is made large enough to see.
Frame frame_of_mark(const MapView& view, const SceneMark& mark) {
  const Frame frame = frame_on(view, {mark.from, mark.to});
  const Point size = glm::max(frame.size, 5.0);
  return {frame.corner - (size - frame.size) / 2.0, size};
}

/// The sign of a NaN differs between processors, so it is dropped.
std::string vector_text(const Vec3& vector) {
  return rounded(
      glm::mix(vector, Vec3(std::numeric_limits<double>::quiet_NaN()), glm::isnan(vector)));
}

/// What the player was doing, which the maps cannot show.
std::string caption_of(const Moment& moment) {
  const auto& [player, input, sight, world] = moment;
  std::vector<std::string> held;
  for (const Action action : input.held.members()) {
    held.emplace_back(name_of(action));
  }
  if (input.forward != 0 || input.strafe != 0) {
    held.push_back(fmt::format("analog forward {} and strafe {}", rounded(input.forward),
                               rounded(input.strafe)));
  }
  return fmt::format("Tick {}: {} at {}, velocity {}, yaw {}, pitch {}, holding {}.", player.tick,
                     footing_of(player), vector_text(player.position), vector_text(player.velocity),
                     rounded(player.yaw), rounded(player.pitch),
                     held.empty() ? "nothing" : fmt::format("{}", fmt::join(held, ", ")));
}

std::array<MapView, 2> lay_out_close_up(const FailureScene& scene, Svg& svg) {
  constexpr double gap = 90;
  const Vec3 size = scene.frame.max - scene.frame.min;
  const Vec3 middle = scene.frame.min + size / 2.0;
  const int across = scene.across_axis;
  const int depth = axis_x + axis_z - across;
  const Frame strip = svg.take_strip(340, 28);
  const Point panel((strip.size.x - gap) / 2, strip.size.y);
  const double pixels = std::min(panel.x / size[across], panel.y / std::max(size[depth], size.y));
  const auto view = [&](double left, int up, double way, std::string_view name) {
    return MapView{
        {{strip.corner + Point(left, 0), panel},
         scale_about(middle[across], panel.x, pixels, 1, fmt::format("{} (units)", "xyz"[across])),
         scale_about(middle[up], panel.y, pixels, way,
                     fmt::format("Close-up {}: {} (units)", name, "xyz"[up]))},
        across,
        up};
  };
  svg.take_strip(0, 34);
  return {view(0, axis_y, 1, "from the side"),
          view(panel.x + gap, depth, across == axis_x ? -1 : 1, "from above")};
}

/// The cut follows the body, and then whatever else is marked.
Surroundings surroundings_of(const FailureScene& scene, std::optional<double> cut_height) {
  std::vector<Vec3> path{scene.focus};
  const Vec3 lift = (scene.body.min + scene.body.max) / 2.0;
  for (const SceneMark& mark : scene.marks) {
    if (mark.kind == MarkKind::arrow) {
      path.push_back(mark.to - lift);
    } else if (mark.kind != MarkKind::box && !is_arrow(mark) &&
               overlap(scene.frame, {mark.from, mark.to})) {
      path.push_back(mark.from - scene.body.min);
    }
  }
  return {scene.before.world, scene.after.world, std::move(path), scene.body, cut_height};
}

void draw_trail(const MapView& view, const FailureScene& scene, Svg& svg) {
  std::string line;
  std::string dots;
  for (const Vec3& feet : scene.trail) {
    add_point(line, point_on(view, feet), line.empty());
    add_point(dots, point_on(view, feet), true);
  }
  svg.path(line, run_stroke(0, 1.2));
  svg.path(dots, run_stroke(0, 4));
}

/// A dot, and a short line the way that it looks. It is named only where it should not be.
void draw_eye(const MapView& view, const FailureScene& scene, std::vector<Label>& labels,
              Svg& svg) {
  const Ray& sight = scene.after.sight;
  if (!is_drawable(sight.origin) || !is_drawable(sight.direction)) {
    return;
  }
  const Point eye = point_on(view, sight.origin);
  svg.line(eye, point_on(view, sight.origin + sight.direction * scene.body.max.y / 2.0),
           R"(stroke="#222" stroke-dasharray="2 2")");
  svg.path("m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
           R"(fill="#fff" stroke="#222" stroke-width="1.5")", eye,
           "the eye, at " + rounded(sight.origin));
  if (!contains(grown(shifted(scene.body, scene.after.player.position), Vec3(1e-3)),
                sight.origin)) {
    labels.push_back({"eye", "#222222", {eye - 4.0, Point(8)}});
  }
}

}  // namespace

void draw_scene_mark(const MapView& view, const SceneMark& mark, Svg& svg) {
  const auto& [color, fill_opacity, dashes] = look_of(mark.kind);
  const std::string stroke =
      fmt::format(R"(class="{}" stroke="{}" stroke-width="2" stroke-dasharray="{}")",
                  name_of(mark.kind), color, dashes);
  if (is_arrow(mark)) {
    svg.path(arrow_data(point_on(view, mark.from), point_on(view, mark.to)),
             stroke + R"( fill="none" stroke-linecap="round")");
  } else {
    svg.rect(frame_of_mark(view, mark),
             fmt::format(R"({} fill="{}" fill-opacity="{}")", stroke, color, fill_opacity));
  }
}

void draw_close_up(const FailureScene& scene, std::optional<double> cut_height, Svg& svg) {
  draw_note(caption_of(scene.after), 0, svg);
  for (const MapView& view : lay_out_close_up(scene, svg)) {
    svg.begin_clip(view.chart.frame);
    draw_blocks(view, surroundings_of(scene, cut_height), svg);
    draw_grid(view.chart, svg);
    draw_trail(view, scene, svg);
    std::vector<Label> labels;
    for (const SceneMark& mark : scene.marks) {
      draw_scene_mark(view, mark, svg);
      // An arrow's label is by its middle, and not by the box around it.
      const Vec3 middle = (mark.from + mark.to) / 2.0;
      labels.push_back({mark.label, look_of(mark.kind).color,
                        is_arrow(mark) ? Frame{point_on(view, middle) - 4.0, Point(8)}
                                       : frame_of_mark(view, mark)});
    }
    draw_eye(view, scene, labels, svg);
    draw_labels(labels, view.chart.frame, svg);
    svg.end_clip();
    draw_axes(view.chart, svg);
  }
}

}  // namespace voxstep
