#include "voxstep/render/gl_context.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include <dlfcn.h>
#include <epoxy/egl.h>
#include <fmt/format.h>

#include "voxstep/io/errors.hpp"

namespace voxstep {
namespace {

/// libepoxy aborts at the first call if it cannot load one of these.
bool has_gl_library() {
  return dlopen("libOpenGL.so.0", RTLD_LAZY) != nullptr ||
         dlopen("libGL.so.1", RTLD_LAZY) != nullptr;
}

/// The devices, which drivers list with GPUs first, and then Mesa's display without a device.
std::vector<EGLDisplay> candidate_displays() {
  const auto has = [](const char* extension) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension);
  };
  std::vector<EGLDisplay> displays;
  if (has("EGL_EXT_platform_device") && has("EGL_EXT_device_enumeration")) {
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(static_cast<EGLint>(devices.size()), devices.data(), &count);
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    }
  }
  if (has("EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  return displays;
}

[[noreturn]] void fail_without(std::string_view missing) {
  throw MachineError(
      fmt::format("snapshots need OpenGL 3.3 through EGL, and {}\n  help: install a driver; on "
                  "Debian and Ubuntu, libegl1 libopengl0 libegl-mesa0 libgl1-mesa-dri need no GPU",
                  missing));
}

}  // namespace

GlContext::GlContext() {
  if (!epoxy_has_egl() || !has_gl_library()) {
    fail_without("libEGL or libOpenGL was not found");
  }
  for (EGLDisplay display : candidate_displays()) {
    if (open(display)) {
      driver_ = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
      return;
    }
  }
  fail_without("no EGL driver offers it");
}

bool GlContext::open(void* display) {
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
    return false;
  }
  constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                         3,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         3,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_NONE};
  eglBindAPI(EGL_OPENGL_API);
  context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
  if (context_ == EGL_NO_CONTEXT ||
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
    eglTerminate(display);
    return false;
  }
  display_ = display;
  return true;
}

GlContext::~GlContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
  eglTerminate(display_);
}

}  // namespace voxstep
