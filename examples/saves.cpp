// Save slots that are listed and deleted, a struct that has changed since its first release, and a record
// that two windows share.
//   Up, Down       Choose
//   Enter, Click   Accept
#include <algorithm>
#include <reel/reel.hpp>
using namespace reel;

struct Burrow {
  int carrots = 0;

  // The first release called them turnips, and counted them in pairs.
  static constexpr SaveRename save_renames[] = {{"turnips", "carrots"}};
  static constexpr int save_version = 1;
  void upgrade_save(SavedFields& old) {
    if (old.version() < 1) carrots *= 2;
  }
};

struct Record {
  int most = 0;

  void merge_save(const Record& other) { most = std::max(most, other.most); }
};

struct Warren {
  static constexpr std::array<Name, 3> slots{"North", "East", "South"};

  Menu menu{
      .title = "Bury a carrot", .items = {"North", "East", "South", "Delete all"}, .center = Vec2{90, 90}};
  std::array<Burrow, slots.size()> burrows;
  Record record;
  std::vector<Name> saved;

  void start(Tick& tick) {
    for (std::size_t index = 0; index < slots.size(); ++index)
      burrows[index] = tick.load<Burrow>(slots[index]);
    record = tick.load<Record>("record");
    saved = tick.save_slots();
  }

  void update(Tick& tick) {
    menu.step(tick);
    for (std::size_t index = 0; index < slots.size(); ++index) {
      if (!menu.chosen(slots[index].text())) continue;
      record.most = std::max(record.most, ++burrows[index].carrots);
      tick.save(slots[index], burrows[index]);
      tick.save("record", record);
      saved = tick.save_slots();
    }
    if (menu.chosen("Delete all")) {
      for (const Name slot : saved) tick.delete_save(slot);
      start(tick);
    }
  }

  void draw(Canvas& canvas) const {
    canvas.fill(rgb(0x3e8948));
    canvas.draw(menu);
    std::string words = concat("Record: ", record.most, "\n");
    for (std::size_t index = 0; index < slots.size(); ++index)
      words += concat("\n", slots[index], ": ", burrows[index].carrots);
    canvas.text(concat(words, "\n\n", saved.size(), " saves"), {200, 50});
  }

  std::string status() const {
    return concat("north=", burrows[0].carrots, " east=", burrows[1].carrots, " record=", record.most,
                  " saves=", saved.size());
  }
};

int main(int argc, char** argv) { return run<Warren>(argc, argv, {.title = "Saves", .size = {320, 180}}); }
