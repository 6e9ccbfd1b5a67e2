// Widgets as state: saved, shared between players, and seen on other screens.
#include "core/encode.hpp"
#include "examples.hpp"
#include "player.hpp"

namespace reel::test {
namespace {

// Presses, drags, scrolls, types and resizes at random, for one tick.
template <class Game>
void fidget(Player<Game>& player, Rng& rng, bool& down) {
  const Point screen = player.widgets().activity.screen.size;
  const std::array<Name, 6> actions{"left", "right", "up", "down", "accept", "back"};
  const int deed = rng.integer(0, 19);
  if (deed < 6) player.point_at({screen.x / 2 + rng.integer(-130, 130), screen.y / 2 + (deed - 3) * 23});
  if (deed >= 4 && deed < 9) down = !down;
  if (deed == 9) return player.turn_wheel(rng.integer(-2, 2));
  if (deed == 10) return player.type(rng.chance(0.5f) ? "ß" : "\b");
  if (deed == 11) player.set_device(static_cast<InputDevice>(rng.integer(0, 2)), 0, 30);
  if (deed == 12 && rng.chance(0.2f)) player.resize(rng.chance(0.5f) ? Point{390, 844} : Point{844, 390});
  if (deed > 12 && !down) return player.hold({actions[rng.integer(0, 5)]});
  down ? player.hold({"click"}) : player.step();
}

template <class Game>
void expect_loading_changes_nothing() {
  Player<Game> unbroken;
  Player<Game> loaded;
  std::array<Rng, 2> rngs{Rng(5), Rng(5)};
  std::array<bool, 2> down{};
  for (int tick = 0; tick < 600; ++tick) {
    fidget(unbroken, rngs[0], down[0]);
    fidget(loaded, rngs[1], down[1]);
    const std::string saved = detail::encode(detail::value_of(loaded.game()));
    loaded.game() = {};
    ASSERT_TRUE(detail::decode(saved, detail::value_of(loaded.game())));
    if (tick % 40 == 0) loaded.screenshot();
    ASSERT_EQ(state_difference(unbroken.game(), loaded.game()), std::nullopt) << "tick " << tick;
  }
}

TEST(WidgetState, SavedAndLoadedOnEveryTickItGoesOnAsTheUnbrokenRun) {
  expect_loading_changes_nothing<inventory_example::Market>();
  expect_loading_changes_nothing<widgets_example::Burrow>();
}

TEST(WidgetState, ASaveFromTheMiddleOfADragPutsTheThingBack) {
  Player<inventory_example::Market> before;
  before.down(before.middle({"bag", 0}));
  before.down(before.middle("shop"));
  ASSERT_FALSE(before.widgets().carried().empty());
  Player<inventory_example::Market> after({390, 844});
  after.game() = before.game();
  after.step();
  EXPECT_TRUE(after.widgets().carried().empty());
  EXPECT_EQ(after.game().gold, 50);
}

TEST(WidgetState, NumbersFromADamagedSaveDoNoHarm) {
  for (const int number : {std::numeric_limits<int>::min(), -1, std::numeric_limits<int>::max()}) {
    Player<inventory_example::Market> player;
    detail::WidgetActivity& activity = player.widgets().activity;
    activity.focus = {"bag", number};
    activity.carried = activity.gripped = {"ware", number};
    activity.focus_order = activity.rest = activity.grip_age = activity.worker = activity.screen.fingertip =
        number;
    activity.scrolls = {{"shop", number, number}};
    activity.editing = detail::WidgetEditing::on_board;
    activity.gripped_list = "shop";
    activity.glide = std::numeric_limits<float>::quiet_NaN();
    player.screenshot();
    player.step();
    player.drag(player.middle({"bag", 0}), player.middle({"bag", 5}));
    EXPECT_EQ(player.game().bag[5], 0);
  }
}

TEST(WidgetState, OtherLabelsGiveTheSameHash) {
  const auto play = [](const char* label) {
    auto form = show([=](WidgetLayout& ui) {
      ui.panel([&] {
        ui.button("a", label, {.tooltip = label});
        ui.toggle("on", label, false);
      });
    });
    form.keys({"accept", "down", "accept"});
    return form.hash();
  };
  EXPECT_EQ(play("Go"), play("Weiterspielen"));
}

void rows_in_a_corner(WidgetLayout& ui) {
  ui.list("list", {.anchor = WidgetAnchor::bottom_right, .width = 80}, [&] {
    for (int row = 0; row < 60; ++row)
      ui.button({"row", row}, "Row", {.color = row == 20 ? colors::purple : colors::gray});
  });
}

TEST(WidgetPlayers, AGuestPointsOnTheirOwnScreenAndTheHostSeesWhatTheyWork) {
  auto form = show(rows_in_a_corner);
  form.widgets().player = 1;
  form.resize({320, 600}, {}, 1);
  form.step();
  form.click({280, 10});
  EXPECT_EQ(form.status(), "") << "they are not the host's";
  EXPECT_EQ(form.pixels_of(colors::purple), 0);
  // Rows are 18 apart, from 6 on. The host's screen ends long before this one.
  form.click({280, 6 + 20 * 18 + 8}, 1);
  EXPECT_EQ(form.status(), "row20;");
  EXPECT_GT(form.pixels_of(colors::purple), 0);
}

TEST(WidgetPlayers, SharedWidgetsFollowWhoeverActsButNotIntoAnothersClick) {
  auto form = show(rows_in_a_corner);
  form.widgets().player = Widgets::any_player;
  form.resize({420, 180}, {}, 1);
  form.click({280, 14});
  form.click({280, 32}, 1);
  form.click({380, 50}, 1);
  form.hold({"down"}, 1, 2);
  form.hold({"accept"}, 1, 3);
  EXPECT_EQ(form.status(), "row0;row2;row3;");
  form.script(concat(form.tick(), "-", form.tick() + 3, " click\n", form.tick() + 1, " 2:click 3:down"));
  form.step(6);
  EXPECT_EQ(form.status(), "row0;row2;row3;row0;");
}

TEST(WidgetState, AListKeepsItsTopRowWhenTheRowsChangeSize) {
  auto form = show(rows_in_a_corner);
  form.widgets().scroll_to("list", 30);
  form.step();
  form.set_device(InputDevice::touch, 0, 40);
  form.step(2);
  EXPECT_EQ(form.box({"row", 30}).y, 6);
  EXPECT_EQ(form.box({"row", 30}).height, 40);
}

}  // namespace
}  // namespace reel::test
