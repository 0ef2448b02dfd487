#include "voxstep/render/gl_objects.hpp"

#include <string>

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include "voxstep/io/errors.hpp"

namespace voxstep {
namespace {

void attach_stage(GLuint program, GLenum stage, std::string_view source) {
  const std::string text = fmt::format("#version 330 core\n#define {}\n{}",
                                       stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", source);
  const char* const pointer = text.c_str();
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &pointer, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw MachineError(fmt::format("the OpenGL driver refused a shader: {}", log.data()));
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

/// Most limits are one number, which then stands for both.
glm::ivec2 driver_limit(GLenum name) {
  glm::ivec2 limit(0);
  glGetIntegerv(name, glm::value_ptr(limit));
  return name == GL_MAX_VIEWPORT_DIMS ? limit : glm::ivec2(limit.x);
}

void check_driver_memory() {
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw MachineError(error == GL_OUT_OF_MEMORY
                           ? "the OpenGL driver is out of memory"
                           : fmt::format("the OpenGL driver reports error {:#x}", error));
  }
}

}  // namespace

ShaderProgram::ShaderProgram(std::string_view source) : id_(glCreateProgram()) {
  attach_stage(id_, GL_VERTEX_SHADER, source);
  attach_stage(id_, GL_FRAGMENT_SHADER, source);
  glLinkProgram(id_);
  GLint linked = 0;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == 0) {
    std::array<char, 2048> log{};
    glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
    throw MachineError(fmt::format("the OpenGL driver refused a program: {}", log.data()));
  }
  glUseProgram(id_);
  check_driver_memory();
}

ShaderProgram::~ShaderProgram() { glDeleteProgram(id_); }

void ShaderProgram::use() const { glUseProgram(id_); }

int ShaderProgram::location_of(const char* name) const {
  use();
  return glGetUniformLocation(id_, name);
}

void ShaderProgram::set(const char* name, double value) const {
  glUniform1f(location_of(name), static_cast<float>(value));
}

void ShaderProgram::set(const char* name, unsigned value) const {
  glUniform1ui(location_of(name), value);
}

void ShaderProgram::set(const char* name, const Vec3& value) const {
  glUniform3fv(location_of(name), 1, glm::value_ptr(glm::vec3(value)));
}

void ShaderProgram::set(const char* name, const glm::dvec4& value) const {
  glUniform4fv(location_of(name), 1, glm::value_ptr(glm::vec4(value)));
}

void ShaderProgram::set(const char* name, const glm::dmat4& value) const {
  glUniformMatrix4fv(location_of(name), 1, GL_FALSE, glm::value_ptr(glm::mat4(value)));
}

Triangles::Triangles(std::span<const Vertex> vertices) : count_(static_cast<int>(vertices.size())) {
  if (empty()) {
    return;
  }
  glGenVertexArrays(1, &array_);
  glBindVertexArray(array_);
  glGenBuffers(1, &buffer_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
               GL_STATIC_DRAW);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
  const auto* color_offset = reinterpret_cast<const void*>(offsetof(Vertex, color));
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), color_offset);
  glEnableVertexAttribArray(0);
  glEnableVertexAttribArray(1);
}

Triangles::~Triangles() {
  glDeleteBuffers(1, &buffer_);
  glDeleteVertexArrays(1, &array_);
}

void Triangles::draw(int first, int end) const {
  if (first < end) {
    glBindVertexArray(array_);
    glDrawArrays(GL_TRIANGLES, first, end - first);
  }
}

Framebuffer::Target::Target(unsigned format, const glm::ivec2& size, int samples) {
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glGenRenderbuffers(2, buffers_.data());
  const auto attach = [&](GLuint buffer, GLenum storage, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  attach(buffers_[0], format, GL_COLOR_ATTACHMENT0);
  attach(buffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw MachineError(
        fmt::format("the OpenGL driver has no room for {} x {} pixels", size.x, size.y));
  }
}

Framebuffer::Target::~Target() {
  glDeleteRenderbuffers(2, buffers_.data());
  glDeleteFramebuffers(1, &framebuffer_);
}

Framebuffer::Framebuffer(Kind kind, const glm::ivec2& size) : kind_(kind), size_(size) {
  const glm::ivec2 limit =
      glm::min(driver_limit(GL_MAX_RENDERBUFFER_SIZE), driver_limit(GL_MAX_VIEWPORT_DIMS));
  if (size.x > limit.x || size.y > limit.y) {
    throw InputError(Place{},
                     fmt::format("{} x {} pixels is over this OpenGL driver's limit of {} x {}",
                                 size.x, size.y, limit.x, limit.y),
                     "choose a smaller --size or camera.viewport");
  }
  // Past this, smoothing would take gigabytes, and the pixels are too small to need it.
  constexpr int most_smoothed_pixels = 3840 * 2160;
  const int samples = std::min(4, driver_limit(GL_MAX_SAMPLES).x);
  const bool is_smoothed =
      kind == Kind::colors && samples > 1 && size.x <= most_smoothed_pixels / size.y;
  drawn_.emplace(kind == Kind::colors ? GL_RGBA8 : GL_R32UI, size, is_smoothed ? samples : 0);
  if (is_smoothed) {
    resolved_.emplace(GL_RGBA8, size, 0);
  }
}

void Framebuffer::begin() const {
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_->id());
  glViewport(0, 0, size_.x, size_.y);
  glDepthMask(GL_TRUE);
  if (kind_ == Kind::ids) {
    constexpr std::array<GLuint, 4> nothing{};
    glClearBufferuiv(GL_COLOR, 0, nothing.data());
  }
  glClear(kind_ == Kind::ids ? GL_DEPTH_BUFFER_BIT : GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
}

Image Framebuffer::read() const {
  if (resolved_) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_->id());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_->id());
  }
  Image image{size_, std::vector<std::uint32_t>(static_cast<std::size_t>(size_.x) *
                                                static_cast<std::size_t>(size_.y))};
  const bool is_ids = kind_ == Kind::ids;
  glReadPixels(0, 0, size_.x, size_.y, is_ids ? GL_RED_INTEGER : GL_RGBA,
               is_ids ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, image.pixels.data());
  check_driver_memory();
  // OpenGL's rows run from the bottom.
  const auto row = [&](std::ptrdiff_t index) { return image.pixels.begin() + index * size_.x; };
  for (int top = 0; top < size_.y / 2; ++top) {
    std::swap_ranges(row(top), row(top + 1), row(size_.y - 1 - top));
  }
  return image;
}

}  // namespace voxstep
