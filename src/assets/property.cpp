#include <algorithm>
#include <reel/assets/property.hpp>
#include <reel/core/error.hpp>

namespace reel {
namespace {

[[noreturn]] void wrong_kind(const Property& property, const char* wanted) {
  fail("the map property '", property.name, "' ",
       property.text.empty() ? "" : concat("is '", property.text, "', which "), "is not ", wanted,
       "; change its type in the editor");
}

double number_of(const Property& property, const char* wanted) {
  if (!property.number) wrong_kind(property, wanted);
  return *property.number;
}

}  // namespace

const Property& Properties::operator[](Name name) const {
  for (const Property& property : all) {
    if (property.name == name) return property;
  }
  static const Property none;
  return none;
}

bool Properties::has(Name name) const { return (*this)[name].kind != PropertyKind::none; }
const Property* Properties::begin() const { return all.data(); }
const Property* Properties::end() const { return all.data() + all.size(); }

bool Property::as_bool(bool fallback) const {
  return kind == PropertyKind::none ? fallback : number_of(*this, "true or false") != 0;
}

int Property::as_int(int fallback) const {
  if (kind == PropertyKind::none) return fallback;
  const double value = number_of(*this, "a number");
  if (!(value >= -2147483648.0 && value <= 2147483647.0)) wrong_kind(*this, "a number that fits an int");
  return static_cast<int>(value);
}

float Property::as_float(float fallback) const {
  if (kind == PropertyKind::none) return fallback;
  return static_cast<float>(std::clamp(number_of(*this, "a number"), -3e38, 3e38));
}

std::string Property::as_text(std::string_view fallback) const {
  if (kind == PropertyKind::none) return std::string(fallback);
  if (kind >= PropertyKind::point) wrong_kind(*this, "text");
  return text;
}

Name Property::as_name(Name fallback) const {
  return kind == PropertyKind::none ? fallback : Name(as_text());
}

Color Property::as_color(Color fallback) const {
  if (kind == PropertyKind::none) return fallback;
  if (kind != PropertyKind::color) wrong_kind(*this, "a colour");
  return color;
}

Vec2 Property::as_point(Vec2 fallback) const {
  if (kind == PropertyKind::none) return fallback;
  if (kind != PropertyKind::point) wrong_kind(*this, "a point");
  return point;
}

}  // namespace reel
