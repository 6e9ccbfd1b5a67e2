// Plain pictures: reading PNG, JPEG, BMP, GIF and TGA, and writing PNG.
#pragma once

#include <string>
#include <string_view>

#include "assets/bitmap.hpp"

namespace reel::detail {

class Source;

/// `bytes` are the whole of `source`, or a picture embedded in it.
Bitmap decode_picture(const Source& source, std::string_view bytes);
Bitmap read_png(const std::string& path);

std::string encode_png(const Bitmap& picture);
void write_png(const std::string& path, const Bitmap& picture);

}  // namespace reel::detail
