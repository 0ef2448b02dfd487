#include "voxstep/system/conversion.hpp"

#include <cstddef>

#include "voxstep/system/windows/win32.hpp"

namespace voxstep {

std::wstring win32::widen(std::string_view text, UINT code_page, DWORD flags) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(code_page, flags, text.data(), size, wide.data(), size)));
  return wide;
}

std::string win32::narrow(std::wstring_view text, DWORD flags) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, flags, text.data(), static_cast<int>(text.size()), bytes.data(),
                          static_cast<int>(bytes.size()), nullptr, nullptr)));
  return bytes;
}

namespace {

/// Windows converts nothing from UTF-16BE or UTF-32. Empty, if the bytes are not valid.
std::wstring units_of(std::string_view bytes, std::size_t width, bool is_big_endian) {
  std::wstring units;
  for (; bytes.size() >= width; bytes.remove_prefix(width)) {
    std::uint32_t code = 0;
    for (std::size_t at = 0; at < width; ++at) {
      code = code << 8U | static_cast<unsigned char>(bytes[is_big_endian ? at : width - 1 - at]);
    }
    if (code > 0x10ffff || (width == 4 && code >= 0xd800 && code < 0xe000)) {
      return {};
    }
    if (code > 0xffff) {
      units += static_cast<wchar_t>(0xd7c0 + (code >> 10U));
      code = 0xdc00 + (code & 0x3ffU);
    }
    units += static_cast<wchar_t>(code);
  }
  return bytes.empty() ? units : std::wstring();
}

std::wstring to_utf16(std::string_view bytes, Encoding from) {
  switch (from) {
    case Encoding::utf8:
      return win32::widen(bytes, CP_UTF8, MB_ERR_INVALID_CHARS);
    case Encoding::utf16le:
    case Encoding::utf16be:
      return units_of(bytes, 2, from == Encoding::utf16be);
    case Encoding::utf32le:
    case Encoding::utf32be:
      return units_of(bytes, 4, from == Encoding::utf32be);
    case Encoding::windows1252:
      break;
  }
  // These five stand for no character. iconv refuses them, and Windows would not.
  return bytes.find_first_of("\x81\x8d\x8f\x90\x9d") == std::string_view::npos
             ? win32::widen(bytes, 1252)
             : std::wstring();
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, Encoding from) {
  std::string text = win32::narrow(to_utf16(bytes, from), WC_ERR_INVALID_CHARS);
  return text.empty() && !bytes.empty() ? std::nullopt : std::optional(std::move(text));
}

}  // namespace voxstep
