#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "voxstep/math/box.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// 0xRRGGBB, and how opaque.
struct Rgba {
  std::uint32_t rgb = 0;
  double opacity = 1;
};

/// Lines in the world, and panels and text on the picture, as triangles in clip space. Sizes are in
/// pixels, which count from the top left.
class Overlay {
 public:
  explicit Overlay(const Camera& camera)
      : to_clip_(view_projection_matrix(camera)), size_(camera.settings.viewport) {}

  const glm::dvec2& size() const { return size_; }
  const std::vector<Vertex>& triangles() const { return triangles_; }

  void line(const Vec3& from, const Vec3& to, double width, const Rgba& color);
  /// The twelve edges of a box or a frustum. Bits 0, 1 and 2 of an index choose a corner's side.
  void edges(const std::array<Vec3, 8>& corners, double width, const Rgba& color);
  void edges(const Box& box, double width, const Rgba& color);
  void panel(const glm::dvec2& corner, const glm::dvec2& size, const Rgba& color);
  /// ASCII, in lines 12 times `scale` high.
  void text(const glm::dvec2& corner, std::string words, double scale, const Rgba& color);
  static double text_width(std::string words);

 private:
  void quad(const std::array<glm::dvec4, 4>& corners, const Rgba& color);

  glm::dmat4 to_clip_;
  glm::dvec2 size_;
  std::vector<Vertex> triangles_;
};

}  // namespace voxstep
