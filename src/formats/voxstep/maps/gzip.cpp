#include <fmt/format.h>

#include "voxstep/maps/read_model.hpp"

#ifdef VOXSTEP_GZIP
#define ZLIB_CONST
#include <zlib.h>
#endif

namespace voxstep {
namespace {

#ifdef VOXSTEP_GZIP
/// Shows `take` the unpacked data, piece by piece. zlib reads either framing; its `gzread` would
/// also do the loop, but only on a file and not on bytes already read.
void inflate_all(std::string_view packed, const std::function<void(std::string_view)>& take) {
  z_stream stream{};
  constexpr int gzip_or_zlib = 32;
  if (inflateInit2(&stream, MAX_WBITS + gzip_or_zlib) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  std::string piece(std::size_t{1} << 16U, '\0');
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw ModelError(status == Z_BUF_ERROR
                           ? "it is cut short: its packed data ends early"
                           : fmt::format("its packed data is corrupt: {}",
                                         stream.msg != nullptr ? stream.msg : "unreadable"));
    }
    take(std::string_view(piece).substr(0, piece.size() - stream.avail_out));
    if (status == Z_STREAM_END) {
      // Parallel packers write several members, one after another.
      if (!is_gzip(packed.substr(packed.size() - stream.avail_in))) {
        return;
      }
      inflateReset(&stream);
    }
  }
}
#else
void inflate_all(std::string_view /*packed*/,
                 const std::function<void(std::string_view)>& /*take*/) {
  throw ModelError("this voxstep was built without zlib; unpack the file with gunzip first");
}
#endif

}  // namespace

std::string unpack_chunk(std::string_view packed, std::size_t most) {
  std::string data;
  inflate_all(packed, [&](std::string_view piece) {
    if (data.append(piece).size() > most) {
      throw ModelError(fmt::format("it unpacks to over the limit of {} MiB", most >> 20U));
    }
  });
  return data;
}

std::string gunzip(std::string_view packed) {
  // Measured first, so that a bomb is refused before any memory is spent on it.
  std::size_t size = 0;
  inflate_all(packed, [&](std::string_view piece) {
    size += piece.size();
    if (size > max_model_bytes) {
      throw ModelError(
          fmt::format("it unpacks to over the limit of {} MiB", max_model_bytes >> 20U));
    }
  });
  std::string data;
  data.reserve(size);
  inflate_all(packed, [&](std::string_view piece) { data += piece; });
  return data;
}

}  // namespace voxstep
