#pragma once

#include <memory>
#include <utility>

#include "voxstep/engine/engine.hpp"

namespace voxstep::test {

/// An engine whose every character is a copy of one.
template <class Kind>
class EngineOf final : public Engine {
 public:
  explicit EngineOf(Kind original = {}) : original_(std::move(original)) {}

  std::unique_ptr<Character> spawn(const RunSetup& /*setup*/) const override {
    return original_.fork();
  }

 private:
  Kind original_;
};

/// voxstep's own rules, for a test to override a part of. `Self` is the class that does so.
template <class Self>
class Variation : public Character {
 public:
  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    voxstep::step(player, input, rules, world, listener);
  }
  std::unique_ptr<Character> fork() const final {
    return std::make_unique<Self>(static_cast<const Self&>(*this));
  }
};

}  // namespace voxstep::test
