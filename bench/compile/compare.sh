#!/usr/bin/env bash
# Compiles hello and a like SFML program in turn, five times, and prints the least CPU time of each.
set -euo pipefail
cd "$(dirname "$0")/../.."
TIMEFORMAT='%U %S'
for _ in 1 2 3 4 5; do
  for source in examples/hello.cpp bench/compile/sfml_hello.cpp; do
    echo "$source $({ time "${CXX:-g++}" -std=c++20 -O2 -I include -c "$source" -o /dev/null; } 2>&1)"
  done
done | awk '{ side = NR % 2; time = $2 + $3; if (!least[side] || time < least[side]) least[side] = time }
            END { printf "Reel %.2f s, SFML %.2f s: %.2fx\n", least[1], least[0], least[1] / least[0] }'
