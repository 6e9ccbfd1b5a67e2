#!/usr/bin/env bash
# Plays each line of a game's runs.txt, `FLAGS => last line`, so that every compiler is held to the same hashes.
# Usage: check.sh PROGRAM RUNS, from the root of the checkout.
set -euo pipefail
failures=0 runs=0
while IFS= read -r line; do
  [[ $line == *' => '* && $line != '#'* ]] || continue
  read -ra flags <<<"${line%% => *}"
  ending=$("$1" --headless "${flags[@]}" | tail -n 1)
  runs=$((runs + 1))
  if [[ $ending != "${line#* => }" ]]; then
    printf '%s\n  but it ends on %s\n' "$line" "$ending"
    failures=$((failures + 1))
  fi
done <"$2"
echo "$runs runs, $failures wrong"
((runs > 0 && failures == 0))
