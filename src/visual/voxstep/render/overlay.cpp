#include "voxstep/render/overlay.hpp"

#include <stb_easy_font.h>

#include "voxstep/world/appearance.hpp"

namespace voxstep {

void Overlay::quad(const std::array<glm::dvec4, 4>& corners, const Rgba& color) {
  for (const std::size_t index : {0U, 1U, 2U, 0U, 2U, 3U}) {
    triangles_.push_back(
        {corners[index], glm::round(glm::dvec4(rgb_of(color.rgb), color.opacity) * 255.0)});
  }
}

void Overlay::line(const Vec3& from, const Vec3& to, double width, const Rgba& color) {
  glm::dvec4 a = to_clip_ * glm::dvec4(from, 1);
  glm::dvec4 b = to_clip_ * glm::dvec4(to, 1);
  // Cut at the near plane first: an end behind the eye has no place on the picture.
  const double a_depth = a.z + a.w;
  const double b_depth = b.z + b.w;
  if (a_depth < 0 && b_depth < 0) {
    return;
  }
  if (a_depth < 0 || b_depth < 0) {
    (a_depth < 0 ? a : b) = glm::mix(a, b, a_depth / (a_depth - b_depth));
  }
  const glm::dvec2 run = (glm::dvec2(b) / b.w - glm::dvec2(a) / a.w) * size_;
  const glm::dvec2 way = run != glm::dvec2(0) ? glm::normalize(run) : glm::dvec2(1, 0);
  const glm::dvec4 ahead(way * width / size_, 0, 0);
  const glm::dvec4 aside(glm::dvec2(-way.y, way.x) * width / size_, 0, 0);
  quad({a - (ahead + aside) * a.w, b + (ahead - aside) * b.w, b + (ahead + aside) * b.w,
        a - (ahead - aside) * a.w},
       color);
}

void Overlay::edges(const std::array<Vec3, 8>& corners, double width, const Rgba& color) {
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    for (const std::size_t bit : {1U, 2U, 4U}) {
      if ((corner & bit) == 0) {
        line(corners[corner], corners[corner | bit], width, color);
      }
    }
  }
}

void Overlay::edges(const Box& box, double width, const Rgba& color) {
  std::array<Vec3, 8> corners{};
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    corners[corner] = glm::mix(box.min, box.max, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
  }
  edges(corners, width, color);
}

void Overlay::panel(const glm::dvec2& corner, const glm::dvec2& size, const Rgba& color) {
  const auto at = [&](double across, double down) {
    const glm::dvec2 place = (corner + size * glm::dvec2(across, down)) / size_ * 2.0 - 1.0;
    return glm::dvec4(place.x, -place.y, 0, 1);
  };
  quad({at(0, 0), at(0, 1), at(1, 1), at(1, 0)}, color);
}

void Overlay::text(const glm::dvec2& corner, std::string words, double scale, const Rgba& color) {
  // stb writes upright rectangles, with x and y first among each corner's four floats.
  constexpr std::size_t most_rectangles_a_letter = 16;
  std::vector<std::array<glm::vec4, 4>> strokes(words.size() * most_rectangles_a_letter);
  strokes.resize(static_cast<std::size_t>(
      stb_easy_font_print(0, 0, words.data(), nullptr, strokes.data(),
                          static_cast<int>(std::span(strokes).size_bytes()))));
  for (const auto& stroke : strokes) {
    panel(corner + glm::dvec2(stroke[0]) * scale, glm::dvec2(stroke[2] - stroke[0]) * scale, color);
  }
}

double Overlay::text_width(std::string words) { return stb_easy_font_width(words.data()); }

}  // namespace voxstep
