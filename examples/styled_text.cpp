// Styled text: colours, icons and waves in one string, in any script.
//   Letters   Type a name
//   Enter     Turn the page
#include <reel/reel.hpp>
using namespace reel;

constexpr Fonts letters{"round.ttf", "scripts.ttf"};

struct Talk {
  std::string name = "[wave]Bob";  // Whatever a player types stays text.
  int page = 0;
  Countdown typing{2s};

  std::string speech() const {
    const std::string who = concat("[color=yellow]", escape_styled(name), "[/color]");
    if (page == 0) {
      return concat("Well met, ", who, "! The ferry costs 12 [icon=bugs.json#0], and the river is ",
                    "[wave][color=#6cf]rough today[/color][/wave]. [shake][size=32]Hold on![/size][/shake]");
    }
    if (page == 1) {
      return concat("שלום ", who, "! המעבורת עולה 12 [icon=bugs.json#0] (בערך), והנהר ",
                    "[wave][color=#6cf]סוער היום[/color][/wave].");
    }
    return concat("[size=48]مر[color=orange]حب[/color]ا[/size] ", who, "!");
  }

  void update(Tick& tick) {
    const char32_t typed = tick.input.typed();
    if (typed > ' ' && typed < 127) name = (name.size() < 16 ? name : "") + static_cast<char>(typed);
    if (tick.input.pressed("accept")) {
      page = (page + 1) % 3;
      typing = Countdown(2s);
    }
    typing.step();
  }

  void draw(Canvas& canvas) const {
    canvas.styled_text("The [color=orange]built-in[/color] font has tags too, and [wave]cafe\u0301[/wave].",
                       {240, 30}, {.size = 16, .align = Align::center, .shadow = colors::black});

    const Box box{40, 100, 400, 130};
    const std::string words = speech();
    const bool from_right = reads_right_to_left(words);
    canvas.panel(box.grown(12));
    canvas.styled_text(words, {from_right ? box.right() : box.x, box.y},
                       {.font = letters,
                        .size = 24,
                        .align = from_right ? Align::right : Align::left,
                        .wrap = box.width,
                        .reveal = typing.progress()});
  }
};

int main(int argc, char** argv) {
  return run<Talk>(argc, argv, {.title = "Styled text", .size = {480, 270}, .background = rgb(0x3a4466)});
}
