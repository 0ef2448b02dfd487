#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace voxstep {

using ThreefishBlock = std::array<std::uint64_t, 4>;

/// The Threefish-256 cipher, as Skein 1.3 defines it, for use as a random function of its block.
/// Debian has it with a tweak only in compiled C++ libraries, which serve one kind of system.
inline ThreefishBlock threefish(const ThreefishBlock& key,
                                const std::array<std::uint64_t, 2>& tweak, ThreefishBlock block) {
  constexpr std::size_t rounds = 72;
  constexpr std::array<std::array<unsigned, 2>, 8> rotations{
      {{14, 16}, {52, 57}, {23, 40}, {5, 37}, {25, 33}, {46, 12}, {58, 22}, {32, 32}}};
  const std::array<std::uint64_t, 5> keys{key[0], key[1], key[2], key[3],
                                          key[0] ^ key[1] ^ key[2] ^ key[3] ^ 0x1bd11bdaa9fc1a22};
  const std::array<std::uint64_t, 3> tweaks{tweak[0], tweak[1], tweak[0] ^ tweak[1]};
  const auto rotated = [](std::uint64_t word, unsigned by) {
    return word << by | word >> (64 - by);
  };
  auto& [a, b, c, d] = block;
  for (std::size_t round = 0;; ++round) {
    if (round % 4 == 0) {
      const std::size_t subkey = round / 4;
      a += keys[subkey % 5];
      b += keys[(subkey + 1) % 5] + tweaks[subkey % 3];
      c += keys[(subkey + 2) % 5] + tweaks[(subkey + 1) % 3];
      d += keys[(subkey + 3) % 5] + subkey;
    }
    if (round == rounds) {
      return block;
    }
    const auto [first, second] = rotations[round % 8];
    a += b;
    c += d;
    block = {a, rotated(d, second) ^ c, c, rotated(b, first) ^ a};
  }
}

}  // namespace voxstep
