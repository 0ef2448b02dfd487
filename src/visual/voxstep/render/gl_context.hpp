#pragma once

#include <string>

namespace voxstep {

/// A current OpenGL 3.3 core context with no window, on a GPU if there is one and else in software.
class GlContext {
 public:
  /// Throws MachineError, saying what to install.
  GlContext();
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  const std::string& driver() const { return driver_; }

 private:
  bool open(void* display);

  void* display_ = nullptr;
  void* context_ = nullptr;
  std::string driver_;
};

}  // namespace voxstep
