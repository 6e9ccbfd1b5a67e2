#!/usr/bin/env bash
# Installs Reel, moves the installed tree, and takes a game with an awkward name from `reel new` to a player.
# It also follows the links of the installed manual.
# Usage: installed.sh BUILD_FOLDER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/first" >/dev/null
mv "$work/first" "$work/moved here"
reel="$work/moved here/bin/reel"
game="$work/Zoë's \"fox\" \$HOME; 游戏 (1)"
name="Zoë's _fox_ _HOME_ 游戏 (1)"
export REEL_CACHE=${REEL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reel} XDG_CACHE_HOME=$work/cache
# SDL comes from the system's mirror, or else the installed one is used.
export REEL_SOURCES=${REEL_SOURCES:-debian}

/usr/bin/python3 "$(dirname "$0")/../docs/manual_links.py" "$work/moved here/share/doc/reel"

"$reel" new "$game"
(($(wc -l <"$game/main.cpp") <= 100))
echo "// mine" >>"$game/main.cpp"
if "$reel" new "$game" 2>"$work/refusal"; then exit 1; fi
grep -q "is there already" "$work/refusal"
grep -q "// mine" "$game/main.cpp"

"$reel" new "$work/plain"
cmake -S "$work/plain" -B "$work/plain/build" -DCMAKE_PREFIX_PATH="$work/moved here"
cmake --build "$work/plain/build"
ctest --test-dir "$work/plain/build" --output-on-failure --no-tests=error
expected=$("$work/plain/build/plain" --headless --ticks 120)
[[ $expected == "tick=120 hash="*" playing coins="* ]]

[[ $(cd "$game" && "$reel" run -- --headless --ticks 120 | tail -n 1) == "$expected" ]]
LC_ALL=C "$reel" ship "$game"
mkdir "$work/player"
tar -C "$work/player" -xf "$game/dist/$name"-linux-*.tar.gz
rm -rf "$game" "$work/moved here"
shipped=$work/player/$name
[[ $("$shipped/$name" --headless --ticks 120) == "$expected" ]]
for licence in reel stb sdl2 hwy enet cli11; do [[ -s $shipped/licences/$licence.txt ]]; done
if readelf -d "$shipped/$name" | grep SDL2; then grep -q "needs SDL2" "$shipped/README.txt"; fi
if grep -q -e "Dear ImGui" -e "aseprite" "$shipped/$name"; then
  echo "the shipped game carries the inspector or the importers"
  exit 1
fi
