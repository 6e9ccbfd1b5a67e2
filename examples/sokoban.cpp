// Sokoban, where undo is a copy of the board. `--levels FILE` plays any .xsb collection.
//   Arrows, WASD   Walk and push
//   Z, Backspace   Undo
//   R              Restart
//   Q, E           Previous and next level
#include <algorithm>
#include <reel/reel.hpp>
#include <span>
using namespace reel;

constexpr int cell_size = 16;
constexpr int longest_side = 100;
constexpr std::array<Name, 4> moves{"left", "right", "up", "down"};
constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

enum class Ground : std::uint8_t { outside, wall, floor };

struct Square {
  Ground ground = Ground::outside;
  bool goal = false;
  bool box = false;
};

struct Board {
  Grid<Square> squares;
  Point keeper;
  int facing = 3;  // An index into `steps`.
  bool pushed = false;

  bool free(Point cell) const { return squares[cell].ground == Ground::floor && !squares[cell].box; }
  bool solved() const {
    return std::all_of(squares.begin(), squares.end(),
                       [](Square square) { return square.box == square.goal; });
  }

  bool move(int way) {
    const Point next = keeper + steps[way];
    facing = way;
    pushed = squares[next].box && free(next + steps[way]);
    if (pushed) std::swap(squares[next].box, squares[next + steps[way]].box);
    if (!free(next)) return false;
    keeper = next;
    return true;
  }
};

// Marks all that the keeper can reach as floor. False if the way leads off the board.
bool lay_floor(Board& board) {
  for (std::vector<Point> open{board.keeper}; !open.empty();) {
    const Point cell = open.back();
    open.pop_back();
    if (!board.squares.contains(cell)) return false;
    if (board.squares[cell].ground != Ground::outside) continue;
    board.squares[cell].ground = Ground::floor;
    for (const Point step : steps) open.push_back(cell + step);
  }
  return true;
}

Board read_board(std::span<const TextLine> rows, std::string_view file) {
  const std::string place = concat(file, ":", rows.front().number, ": this level ");
  std::size_t width = 0;
  for (const TextLine& row : rows) width = std::max(width, row.text.size());
  if (std::max(width, rows.size()) > longest_side)
    fail(place, "is over ", longest_side, " cells wide or high");

  Board board{Grid<Square>({static_cast<int>(width), static_cast<int>(rows.size())})};
  int keepers = 0;
  int boxes = 0;
  int goals = 0;
  for (const Point cell : board.squares.cells()) {
    const TextLine& row = rows[cell.y];
    const char mark = cell.x < std::ssize(row.text) ? row.text[cell.x] : ' ';
    const auto is = [mark](std::string_view marks) { return marks.find(mark) != marks.npos; };
    if (mark == '\t') fail(file, ":", row.number, ": a tab has no certain width; use spaces");
    if (!is("#@+$*. -_")) fail(file, ":", row.number, ": '", mark, "' is not one of # @ + $ * . or a space");
    board.squares[cell] = {is("#") ? Ground::wall : Ground::outside, is(".*+"), is("$*")};
    if (is("@+")) board.keeper = cell;
    keepers += is("@+") ? 1 : 0;
    boxes += is("$*") ? 1 : 0;
    goals += is(".*+") ? 1 : 0;
  }
  if (keepers != 1) fail(place, "has ", keepers, " keepers (@); it needs exactly one");
  if (boxes != goals || boxes == 0)
    fail(place, "has ", boxes, " boxes and ", goals, " goals; it needs as many of each");
  if (!lay_floor(board)) fail(place, "has a gap in its outer wall");
  return board;
}

// A row of a level has a wall at each end. Any other line is a title, a comment or blank.
bool is_row(const TextLine& line) {
  const std::size_t first = line.text.find_first_not_of(" \t-_");
  const auto is_wall = [](char mark) { return mark == '#' || mark == '*'; };
  return first != line.text.npos && line.text.find('#') != line.text.npos && is_wall(line.text[first]) &&
         (is_wall(line.text.back()) || line.text.find_first_not_of("#@+$*. -_") == line.text.npos);
}

std::vector<Board> read_levels(std::string_view text, std::string_view file) {
  const std::vector<TextLine> lines = text_lines(text, file);
  std::vector<Board> levels;
  for (auto first = std::find_if(lines.begin(), lines.end(), is_row); first != lines.end();) {
    const auto end = std::find_if_not(first, lines.end(), is_row);
    levels.push_back(read_board({&*first, static_cast<std::size_t>(end - first)}, file));
    first = std::find_if(end, lines.end(), is_row);
  }
  if (levels.empty()) fail(file, ": there is no level here; a level is rows of # @ $ . and spaces");
  return levels;
}

struct Sokoban {
  struct Options {
    FileOption levels;
    int level = 1;
  };

  std::vector<Board> levels;
  int level = 0;
  Board board;
  std::vector<Board> history;
  Countdown rest;
  Tween<Vec2> lag;  // How far the keeper's picture is behind the keeper.

  void start(Tick&, const Options& options) {
    const FileOption& file = options.levels;
    levels = file.name().empty() ? read_levels(File("sokoban.xsb").contents(), "sokoban.xsb")
                                 : read_levels(file.contents(), file.name());
    if (options.level < 1 || options.level > std::ssize(levels)) {
      fail("--level ", options.level, ": the levels run from 1 to ", levels.size());
    }
    open(options.level - 1);
  }

  void open(int index) {
    level = wrap(index, static_cast<int>(levels.size()));
    board = levels[level];
    history.clear();
    lag.set({});
  }

  // On a press, and then steadily while the key is held.
  bool repeats(const Input& input, Name action) {
    if (!input.pressed(action) && (!input.held(action) || rest.running())) return false;
    rest.start(input.pressed(action) ? 220ms : 110ms);
    return true;
  }

  void update(Tick& tick) {
    rest.step();
    lag.step();
    for (int way = 0; way < 4 && !board.solved(); ++way) {
      if (!repeats(tick.input, moves[way])) continue;
      Board before = board;
      if (!board.move(way)) continue;
      history.push_back(std::move(before));
      lag.set(steps[way] * -cell_size).to({}, 100ms, Ease::out_quad);
      tick.play(board.solved() ? Sound("sounds/win.wav")
                : board.pushed ? Sound("sounds/push.wav")
                               : Sound("sounds/step.wav"));
    }
    if (!history.empty() && repeats(tick.input, "undo")) {
      board = history.back();
      history.pop_back();
      lag.set({});
    }
    if (tick.input.pressed("restart")) open(level);
    if (tick.input.pressed("previous")) open(level - 1);
    if (tick.input.pressed("next") || (board.solved() && tick.input.pressed("accept"))) open(level + 1);
  }

  void draw_board(Canvas& canvas) const {
    enum Look { floor, cracked, wall_foot, goal, box, placed_box, keeper, wall = 10 };
    const auto put = [&](int look, const Position& at) {
      canvas.draw(Image("sokoban.png"), at, {.frame = look, .frame_size = {cell_size, cell_size}});
    };
    for (const Point cell : board.squares.cells()) {
      const Square square = board.squares[cell];
      const bool wall_below = board.squares.get(cell + Point{0, 1}).ground == Ground::wall;
      if (square.ground == Ground::wall) put(wall_below ? wall : wall_foot, cell * cell_size);
      if (square.ground != Ground::floor) continue;
      put(square.goal ? goal : (cell.x * 3 + cell.y * 5) % 11 == 0 ? cracked : floor, cell * cell_size);
    }
    for (const Point cell : board.squares.cells()) {
      const bool sliding = board.pushed && cell == board.keeper + steps[board.facing];
      if (!board.squares[cell].box) continue;
      put(board.squares[cell].goal ? placed_box : box,
          (sliding ? lag.value() : Position()) + cell * cell_size);
    }
    put(keeper + board.facing, lag.value() + board.keeper * cell_size);
  }

  void draw(Canvas& canvas) const {
    const Vec2 extent = board.squares.size() * cell_size;
    const float fit = std::min({620 / extent.x, 300 / extent.y, 3.0f});
    canvas.set_view({.center = extent / 2, .zoom = fit < 1 ? fit : static_cast<float>(floor_int(fit))});
    draw_board(canvas);

    canvas.reset_view();
    canvas.text(concat("Level ", level + 1, " of ", levels.size()), {12, 4},
                {.size = 16, .color = colors::yellow});
    canvas.text(concat("Moves ", history.size()), {628, 4}, {.size = 16, .align = Align::right});
    canvas.text(board.solved() ? "Solved! Enter for the next level"
                               : "Z undo     R restart     Q previous     E next",
                {320, 334},
                {.size = 16, .color = board.solved() ? colors::green : colors::gray, .align = Align::center});
  }

  std::string status() const {
    return concat(board.solved() ? "solved" : "playing", " level=", level + 1, " levels=", levels.size(),
                  " moves=", history.size());
  }
};

int main(int argc, char** argv) {
  return run<Sokoban>(
      argc, argv,
      {.title = "Sokoban",
       .actions = {{"undo", {Key::z, Key::backspace, Key::pad_b}},
                   {"restart", {Key::r, Key::pad_y}},
                   {"previous", {Key::q, Key::pad_left_bumper}},
                   {"next", {Key::e, Key::pad_right_bumper}}},
       .background = rgb(0x181425),
       .help = {{"levels", "An .xsb file of levels"}, {"level", "The level to start on, from 1"}}});
}
