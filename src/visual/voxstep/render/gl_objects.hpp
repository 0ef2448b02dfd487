#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <glm/mat4x4.hpp>

#include "voxstep/math/vector.hpp"

namespace voxstep {

// Owners of OpenGL objects. Each needs a GlContext that outlives it.

class ShaderProgram {
 public:
  /// One GLSL text holds both stages, apart under VERTEX and FRAGMENT. Throws MachineError.
  explicit ShaderProgram(std::string_view source);
  ShaderProgram(const ShaderProgram&) = delete;
  ShaderProgram& operator=(const ShaderProgram&) = delete;
  ~ShaderProgram();

  void use() const;
  /// These make it the current program too.
  void set(const char* name, double value) const;
  void set(const char* name, unsigned value) const;
  void set(const char* name, const Vec3& value) const;
  void set(const char* name, const glm::dvec4& value) const;
  void set(const char* name, const glm::dmat4& value) const;

 private:
  int location_of(const char* name) const;

  unsigned id_;
};

/// The one layout of every draw. What `place.w` holds is up to the shader.
struct Vertex {
  glm::vec4 place;
  glm::vec<4, std::uint8_t> color;
};

class Triangles {
 public:
  explicit Triangles(std::span<const Vertex> vertices);
  Triangles(const Triangles&) = delete;
  Triangles& operator=(const Triangles&) = delete;
  ~Triangles();

  bool empty() const { return count_ == 0; }
  void draw() const { draw(0, count_); }
  /// The vertices from `first` up to `end`.
  void draw(int first, int end) const;

 private:
  unsigned array_ = 0;
  unsigned buffer_ = 0;
  int count_;
};

/// Four bytes a pixel, in rows from the top.
struct Image {
  glm::ivec2 size{0};
  std::vector<std::uint32_t> pixels;
};

/// Somewhere to draw, with a depth buffer.
class Framebuffer {
 public:
  /// `colors` are RGBA, and smoothed if the driver can; `ids` are exact whole numbers.
  enum class Kind : std::uint8_t { colors, ids };

  /// Throws InputError past the driver's limit on size, and MachineError if memory runs out.
  Framebuffer(Kind kind, const glm::ivec2& size);

  const glm::ivec2& size() const { return size_; }
  /// Clears it to zeros, and directs drawing to it.
  void begin() const;
  Image read() const;

 private:
  class Target {
   public:
    Target(unsigned format, const glm::ivec2& size, int samples);
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target();

    unsigned id() const { return framebuffer_; }

   private:
    unsigned framebuffer_ = 0;
    std::array<unsigned, 2> buffers_{};
  };

  Kind kind_;
  glm::ivec2 size_;
  std::optional<Target> drawn_;
  std::optional<Target> resolved_;  ///< Only if `drawn_` has several samples a pixel.
};

}  // namespace voxstep
