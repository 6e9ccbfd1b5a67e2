// What a designer typed into a map editor: Tiled's custom properties and LDtk's fields.
#pragma once

#include <cstdint>
#include <optional>
#include <reel/core/color.hpp>
#include <reel/core/name.hpp>
#include <string>
#include <vector>

namespace reel {

struct Property;

/// `door.properties["speed"].as_float(60)`, or every one in a range-for.
struct Properties {
  std::vector<Property> all;

  /// One of kind `none` where there is no such property.
  const Property& operator[](Name name) const;
  /// False for a field that is there but null, too.
  bool has(Name name) const;
  const Property* begin() const;
  const Property* end() const;

  template <class F>
  void fields(F&& field) {
    field("all", all);
  }
};

/// An enum is `text`. A `file` is a path in the assets folder. A `point` is in the level's pixels.
enum class PropertyKind : std::uint8_t {
  none,
  boolean,
  number,
  text,
  color,
  file,
  point,
  object,
  list,
  record
};

/// Each `as_` gives its fallback for kind `none`, and fails where the value is of another kind.
struct Property {
  Name name;
  PropertyKind kind = PropertyKind::none;
  /// The name of its enum or class, if the project defines it.
  Name type;
  std::string text;
  /// Also set for a boolean, for an object's id, and for text that spells a number, true or false.
  std::optional<double> number;
  Color color;
  Vec2 point;
  /// The values of a list or the members of a record.
  Properties items;

  bool as_bool(bool fallback = false) const;
  int as_int(int fallback = 0) const;
  float as_float(float fallback = 0) const;
  /// Numbers and booleans are spelled out.
  std::string as_text(std::string_view fallback = {}) const;
  Name as_name(Name fallback = {}) const;
  Color as_color(Color fallback = colors::white) const;
  Vec2 as_point(Vec2 fallback = {}) const;
  /// A member of a record.
  const Property& operator[](Name member) const { return items[member]; }

  template <class F>
  void fields(F&& field) {
    field("name", name);
    field("kind", kind);
    field("type", type);
    field("text", text);
    field("number", number);
    field("color", color);
    field("point", point);
    field("items", items);
  }
};

}  // namespace reel
