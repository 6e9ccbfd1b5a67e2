#!/usr/bin/env bash
# Ships two new games for the browser. The second must not compile Reel again, and both must play as natively.
# Then one finds its own way to a win, which `reel compare` plays in both builds.
# Usage: ship_web.sh BUILD_FOLDER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for game in first second; do
  "$1/bin/reel" new "$work/$game"
  "$1/bin/reel" ship --web "$work/$game" 2>&1 | tee "$work/$game.log"
  expected=$("$1/bin/reel" run "$work/$game" -- --headless --ticks 120 --record "$work/run" | tail -n 1)
  mkdir "$work/$game.site"
  (cd "$work/$game.site" && cmake -E tar xf "$work/$game/dist/$game-web.zip")
  [[ $(node "$(dirname "$0")/../../web/replay.js" "$work/$game.site" "$work/run") == "$expected" ]]
done
if grep "building Reel" "$work/second.log"; then exit 1; fi

cd "$work/second"
"$1/bin/reel" explore --until won -- --record "$work/won.replay"
[[ $("$1/bin/reel" run -- --headless --strict --replay "$work/won.replay" | tail -n 1) == *" won"* ]]
"$1/bin/reel" compare "$work/won.replay"
