#include "voxstep/maps/nbt.hpp"

#include <fmt/format.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

enum Tag : std::uint8_t {
  end_tag,
  byte_tag,
  short_tag,
  int_tag,
  long_tag,
  float_tag,
  double_tag,
  byte_array_tag,
  string_tag,
  list_tag,
  compound_tag,
  int_array_tag,
  long_array_tag
};

/// Of each tag up to double_tag.
constexpr std::array<std::uint64_t, 7> fixed_sizes{0, 1, 2, 4, 8, 4, 8};

std::string_view read_nbt_text(Bytes& bytes) { return bytes.take(bytes.big_endian(2)).rest(); }

void skip_tag(std::uint8_t type, int depth, Bytes& bytes);

void skip_list(int depth, Bytes& bytes) {
  const std::uint8_t type = bytes.byte();
  const std::uint32_t count = bytes.big_endian(4);
  if (type < fixed_sizes.size()) {
    bytes.take(fixed_sizes[type] * count);
    return;
  }
  for (std::uint32_t item = 0; item < count; ++item) {
    skip_tag(type, depth, bytes);
  }
}

void skip_tag(std::uint8_t type, int depth, Bytes& bytes) {
  constexpr int deepest = 512;  // Minecraft's own limit.
  if (depth > deepest) {
    bytes.fail(fmt::format("its tags nest over the limit of {} deep", deepest));
  }
  switch (type) {
    case byte_array_tag:
      bytes.take(bytes.big_endian(4));
      break;
    case int_array_tag:
      bytes.take(fixed_sizes[int_tag] * bytes.big_endian(4));
      break;
    case long_array_tag:
      bytes.take(fixed_sizes[long_tag] * bytes.big_endian(4));
      break;
    case string_tag:
      read_nbt_text(bytes);
      break;
    case list_tag:
      skip_list(depth + 1, bytes);
      break;
    case compound_tag:
      for (std::uint8_t member = bytes.byte(); member != end_tag; member = bytes.byte()) {
        read_nbt_text(bytes);
        skip_tag(member, depth + 1, bytes);
      }
      break;
    default:
      if (type >= fixed_sizes.size()) {
        bytes.fail(fmt::format("it is corrupt: there is no NBT tag of type {}", type));
      }
      bytes.take(fixed_sizes[type]);
  }
}

}  // namespace

Nbt Nbt::root(std::string_view data) {
  Bytes bytes(data);
  if (bytes.byte() != compound_tag) {
    throw ModelError("what it unpacks to is not NBT");
  }
  const std::string_view name = read_nbt_text(bytes);
  return {compound_tag, name, bytes};
}

void Nbt::expect(bool holds, std::string_view kind) const {
  if (!holds) {
    payload_.fail(fmt::format("its tag {} is not {}", in_quotes(name_), kind));
  }
}

void Nbt::each_member(const std::function<void(const Nbt&)>& visit) const {
  expect(type_ == compound_tag, "a compound");
  Bytes bytes = payload_;
  for (std::uint8_t type = bytes.byte(); type != end_tag; type = bytes.byte()) {
    const std::string_view name = read_nbt_text(bytes);
    const Nbt member(type, name, bytes);
    skip_tag(type, 1, bytes);
    visit(member);
  }
}

void Nbt::each_item(const std::function<void(const Nbt&)>& visit) const {
  expect(type_ == list_tag, "a list");
  Bytes bytes = payload_;
  const std::uint8_t type = bytes.byte();
  for (std::uint32_t left = bytes.big_endian(4); left > 0 && type != end_tag; --left) {
    const Nbt item(type, name_, bytes);
    skip_tag(type, 1, bytes);
    visit(item);
  }
}

std::int64_t Nbt::integer() const {
  expect(type_ >= byte_tag && type_ <= int_tag, "a whole number");
  return static_cast<std::int32_t>(Bytes(payload_).big_endian(fixed_sizes[type_]));
}

std::int64_t Nbt::signed_integer() const {
  const std::int64_t number = integer();
  const std::int64_t span = std::int64_t{1} << (8 * fixed_sizes[type_]);
  return number >= span / 2 ? number - span : number;
}

std::string_view Nbt::text() const {
  expect(type_ == string_tag, "text");
  Bytes bytes = payload_;
  return read_nbt_text(bytes);
}

bool Nbt::is_compound() const { return type_ == compound_tag; }

Bytes Nbt::long_array() const {
  expect(type_ == long_array_tag, "an array of longs");
  Bytes bytes = payload_;
  return bytes.take(fixed_sizes[long_tag] * bytes.big_endian(4));
}

Bytes Nbt::byte_array() const {
  expect(type_ == byte_array_tag, "an array of bytes");
  Bytes bytes = payload_;
  return bytes.take(bytes.big_endian(4));
}

NbtMembers::NbtMembers(const Nbt& compound, std::initializer_list<std::string_view> wanted) {
  compound.each_member([&](const Nbt& member) {
    if (std::ranges::count(wanted, member.name()) > 0) {
      found_.insert_or_assign(member.name(), member);
    }
  });
}

const Nbt& NbtMembers::operator[](std::string_view name) const {
  if (!has(name)) {
    throw ModelError(fmt::format("it is not whole: it has no tag {}", in_quotes(name)));
  }
  return found_.at(name);
}

}  // namespace voxstep
