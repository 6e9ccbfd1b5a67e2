#!/usr/bin/env bash
# Builds and runs a game that gets Reel by FetchContent, which must bring none of our games or tests.
# Usage: fetched.sh CHECKOUT
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A repository of the working tree, so that uncommitted changes are tested too.
mkdir "$work/reel" "$work/game"
cp -r "$1"/{CMakeLists.txt,LICENSE,cli,cmake,examples,games,include,src,tests,web} "$work/reel"
git -C "$work/reel" init -q -b main
git -C "$work/reel" add -A
git -C "$work/reel" -c user.name=test -c user.email=test@example.invalid commit -q -m "Copy the working tree"

cp -r "$1/examples/hello.cpp" "$1/examples/assets" "$work/game"
cat >"$work/game/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.21)
project(outside CXX)
include(FetchContent)
FetchContent_Declare(reel GIT_REPOSITORY file://$work/reel GIT_TAG main)
FetchContent_MakeAvailable(reel)
reel_add_game(outside SOURCES hello.cpp ASSETS assets)
END
cmake -S "$work/game" -B "$work/build" -G Ninja
cmake --build "$work/build" -j 2
[[ $("$work/build/outside" --headless --ticks 60) == "tick=60 hash="* ]]
if cmake --build "$work/build" --target help | grep -E "bomber|test_"; then exit 1; fi
