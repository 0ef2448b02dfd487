#include <fmt/format.h>

#include "voxstep/plot/panels.hpp"

namespace voxstep {
namespace {

Frame shared_part(const Frame& a, const Frame& b) {
  const Point corner = glm::max(a.corner, b.corner);
  return {corner, glm::min(a.corner + a.size, b.corner + b.size) - corner};
}

double shared_area(const Frame& a, const Frame& b) {
  const Point size = glm::max(shared_part(a, b).size, 0.0);
  return size.x * size.y;
}

/// To the right, to the left, above and below, and then the same a little further off.
std::vector<Frame> places_beside(const Frame& subject, const Point& size, const Frame& room) {
  const Point centred = subject.corner + (subject.size - size) / 2.0;
  std::vector<Frame> places;
  for (const double slide : {0.0, -1.0, 1.0, -2.0, 2.0}) {
    const Point apart = (subject.size + size) / 2.0 + 4.0;
    const double step = slide * (size.y + 1);
    for (const Point& offset :
         {Point(apart.x, step), Point(-apart.x, step), Point(0, -apart.y - std::abs(step)),
          Point(0, apart.y + std::abs(step))}) {
      places.push_back(
          {glm::max(glm::min(centred + offset, room.corner + room.size - size), room.corner),
           size});
    }
  }
  return places;
}

}  // namespace

void draw_labels(std::span<const Label> labels, const Frame& room, Svg& svg) {
  std::vector<Frame> taken;
  const auto hidden_by = [&](const Frame& place) {
    double area = 0;
    for (const Frame& other : taken) {
      area += 20 * shared_area(place, other);
    }
    for (const Label& other : labels) {
      area += shared_area(place, other.subject);
    }
    return area;
  };
  for (const auto& [text, color, subject] : labels) {
    const Frame seen = shared_part(subject, room);
    if (text.empty() || seen.size.x < 0 || seen.size.y < 0) {
      continue;
    }
    taken.push_back(
        std::ranges::min(places_beside(seen, {text_width(text) + 6, 16}, room), {}, hidden_by));
    svg.rect(taken.back(), R"(rx="3" fill="#fff" fill-opacity=".8")");
    svg.text(taken.back().corner + Point(taken.back().size.x / 2, 12), text,
             fmt::format(R"(text-anchor="middle" font-weight="bold" fill="{}")", color));
  }
}

}  // namespace voxstep
