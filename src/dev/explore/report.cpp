#include "dev/explore/report.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "core/log.hpp"
#include "dev/explore/level_picture.hpp"
#include "dev/inspect/gif.hpp"
#include "host/desktop/png_write.hpp"

namespace reel::detail {
namespace {

constexpr const char* report_style =
    "body{font:16px/1.5 system-ui,sans-serif;margin:2em;background:#181425;color:#eee}"
    "img{image-rendering:pixelated;min-width:min(640px,100%);max-width:100%}pre{background:#262b44;padding:."
    "6em;overflow:auto}"
    "figure{margin:0;overflow-x:auto}svg{image-rendering:pixelated;display:block}ul{columns:16em}"
    ".went{stroke:#0ff;opacity:.45;color:#0ff}.died{stroke:#f22;color:#f55}.missed{stroke:#fe0;fill:none;"
    "color:#fe0}"
    ".last{stroke:#fff;fill:none;stroke-width:3}path{stroke-linecap:square}span.went{opacity:1}";

std::string data_address(std::string_view type, std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text = concat("data:", type, ";base64,");
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < 3; ++index)
      bits = bits << 8 | (index < three.size() ? static_cast<unsigned char>(three[index]) : 0);
    for (std::size_t index = 0; index < 4; ++index)
      text += index <= three.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
  }
  return text;
}

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

// The library escapes all of it, so a game's words stay text.
pugi::xml_node add_tag(pugi::xml_node parent, const char* name, const std::string& text = {},
                       Attributes attributes = {}) {
  pugi::xml_node tag = parent.append_child(name);
  for (const auto& [key, value] : attributes) tag.append_attribute(key) = value.c_str();
  if (!text.empty()) tag.text() = text.c_str();
  return tag;
}

void add_run(pugi::xml_node body, Subject& subject, const ReportedRun& run) {
  add_tag(body, "h2", run.heading);
  add_tag(body, "p",
          concat("Its replay has ", run.recording.ticks, " ticks (",
                 clock_text(ticks(run.recording.ticks), 1), "). These are the last of them."));
  std::string gif;
  Pilot pilot(subject);
  pilot.guarded([&] {
    const LogCapture silence;
    pilot.restart();
    const int first = std::max(0, run.watchable - 3 * ticks_per_second);
    gif = make_gif(first, run.watchable, [&](int tick) -> const World& {
      while (pilot.world().tick() < tick) pilot.step(run.recording.input.at(pilot.world().tick()));
      return pilot.world();
    });
  });
  if (!gif.empty())
    add_tag(body, "img", {}, {{"alt", "The end of the replay"}, {"src", data_address("image/gif", gif)}});
  if (!run.command.empty()) add_tag(body, "pre", command_line(run.command));
}

void add_level(pugi::xml_node body, Subject& subject, const LevelVisits& visits) {
  const std::optional<LevelPicture> level = picture_level(subject, visits);
  if (!level) return;
  add_tag(body, "h2", level->title.empty() ? "The level" : level->title);
  const pugi::xml_node legend = add_tag(body, "p");
  add_tag(legend, "span", "\u25a0 where it went  ", {{"class", "went"}});
  add_tag(legend, "span", "\u25a0 where it died  ", {{"class", "died"}});
  add_tag(legend, "span", "\u25a1 never reached  ", {{"class", "missed"}});
  add_tag(
      legend, "span",
      concat("\u25cb where it stopped: ", round_int(visits.furthest.x), ",", round_int(visits.furthest.y)));

  const Attributes size{{"width", concat(level->picture.width)}, {"height", concat(level->picture.height)}};
  const pugi::xml_node drawing = add_tag(add_tag(body, "figure"), "svg", {}, size);
  add_tag(drawing, "image", {}, size).append_attribute("href") =
      data_address("image/png", encode_png(level->picture)).c_str();
  const float dot = std::max(1.0f, visits.avatar.step * level->scale / 2);
  for (const bool died : {false, true}) {
    std::string dots;
    for (const std::pair<int, int>& cell : died ? visits.deaths : visits.visited) {
      const Vec2 at = level->to_picture(visits.place_of(cell));
      dots += concat("M", at.x, " ", at.y, "h0");
    }
    add_tag(
        drawing, "path", {},
        {{"class", died ? "died" : "went"}, {"stroke-width", concat(died ? dot / 2 + 1 : dot)}, {"d", dots}});
  }
  for (const auto& [name, box] : level->missed) {
    const pugi::xml_node mark = add_tag(drawing, "rect", {},
                                        {{"class", "missed"},
                                         {"x", concat(box.x - 2)},
                                         {"y", concat(box.y - 2)},
                                         {"width", concat(box.width + 4)},
                                         {"height", concat(box.height + 4)}});
    add_tag(mark, "title", name);
  }
  const Vec2 last = level->to_picture(visits.furthest);
  add_tag(drawing, "circle", {},
          {{"class", "last"}, {"cx", concat(last.x)}, {"cy", concat(last.y)}, {"r", "16"}});
  if (level->missed.empty()) return;
  add_tag(body, "h3", "Never reached");
  const pugi::xml_node list = add_tag(body, "ul");
  for (const LevelPicture::Missed& missed : level->missed) add_tag(list, "li", missed.name);
}

}  // namespace

std::string command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    const auto is_plain = [](unsigned char letter) {
      return std::isalnum(letter) ||
             std::string_view("-_./:=").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    std::string quoted;
    for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    line +=
        concat(line.empty() ? "" : " ",
               !word.empty() && std::all_of(word.begin(), word.end(), is_plain) ? word : "'" + quoted + "'");
  }
  return line;
}

std::string make_report(Subject& subject, const std::string& summary, const std::vector<ReportedRun>& runs,
                        const std::vector<LevelVisits>& levels) {
  pugi::xml_document page;
  const pugi::xml_node html = add_tag(page, "html", {}, {{"lang", "en"}});
  const pugi::xml_node head = add_tag(html, "head");
  const std::string title = subject.program.config.title + ", explored";
  add_tag(head, "meta", {}, {{"charset", "utf-8"}});
  add_tag(head, "title", title);
  add_tag(head, "style", report_style);
  const pugi::xml_node body = add_tag(html, "body");
  add_tag(body, "h1", title);
  add_tag(body, "p", summary);
  for (const ReportedRun& run : runs) add_run(body, subject, run);
  for (const LevelVisits& visits : levels) add_level(body, subject, visits);
  // An installed pugixml takes only the streams of the standard library that it was built with.
  struct Page final : pugi::xml_writer {
    std::string text = "<!doctype html>\n";
    void write(const void* bytes, std::size_t size) override {
      text.append(static_cast<const char*>(bytes), size);
    }
  } written;
  page.save(written, "", pugi::format_indent | pugi::format_no_declaration);
  return std::move(written.text);
}

}  // namespace reel::detail
