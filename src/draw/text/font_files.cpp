#include <map>
#include <reel/core/text_lines.hpp>

#include "assets/registry.hpp"
#include "draw/text/face.hpp"

namespace reel::detail {

std::unique_ptr<Face> read_font(std::string_view file, std::string_view bytes) {
  return lower_case(file).ends_with(".fnt") ? read_bmfont(file, bytes) : read_truetype(file, bytes);
}

Face* load_face(Font font) {
  static std::map<std::uint64_t, std::unique_ptr<Face>> faces;
  static std::uint32_t generation = 0;
  if (generation != assets_generation()) faces.clear();
  generation = assets_generation();
  std::unique_ptr<Face>& face = faces[font.hash()];
  if (!face) face = read_font(font.text(), find_file(font));
  return face.get();
}

}  // namespace reel::detail
