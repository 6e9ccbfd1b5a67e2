#!/bin/bash
# Builds the physics alone for another platform, and checks that it reaches the pinned hash there.
# Usage: same_steps.sh arm64|wasm|windows|clang
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A cross compiler may see Highway's headers, and nothing else of the system's.
mkdir include
ln -s "$(pkg-config --variable=includedir libhwy)/hwy" include

# build COMPILER FLAG... The physics is optimised, as only then would a compiler fuse or reorder arithmetic.
build() {
  local flags=(-std=c++20 -ffp-contract=off -ffunction-sections -DHWY_COMPILE_ONLY_STATIC -I"$root/include"
    -I"$root/src" -isystem include -c)
  printf '#include "%s"\n' "$root"/src/sim/physics/*.cpp | grep -vE 'map_bodies|solver_kernels' >physics.cpp
  printf '#include "%s"\n' sim/motion/{body,lift,movers,solids,solids_move,sweeper}.cpp >motion.cpp
  printf '#include "%s"\n' core/{between_ticks,bytes,error,hash,layout,math,name,numbers,per_thread,time}.cpp \
    sim/overlap/{box_grid,overlaps,shapes}.cpp >rest.cpp
  "$@" "${flags[@]}" -O2 physics.cpp "$root/src/sim/physics/solver_kernels.cpp"
  "$@" "${flags[@]}" motion.cpp rest.cpp "$root/tests/physics/portable/same_steps.cpp"
}

case ${1:-} in
  arm64)
    build aarch64-linux-gnu-g++
    aarch64-linux-gnu-g++ -static -Wl,--gc-sections ./*.o -o same_steps
    run=(qemu-aarch64 same_steps)
    ;;
  wasm)
    build em++ -msimd128 -fno-exceptions -fno-rtti
    em++ -msimd128 -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sSINGLE_FILE ./*.o -o same_steps.js
    run=(node same_steps.js)
    ;;
  windows)
    build x86_64-w64-mingw32-g++-posix -Wa,-mbig-obj
    x86_64-w64-mingw32-g++-posix -static ./*.o -o same_steps.exe
    run=(env WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' wine same_steps.exe)
    trap 'WINEPREFIX=$work/wine wineserver -w; rm -rf "$work"' EXIT
    ;;
  clang)
    build clang++
    clang++ -Wl,--gc-sections ./*.o -o same_steps
    run=(./same_steps)
    ;;
  *) echo "usage: same_steps.sh arm64|wasm|windows|clang" >&2 && exit 2 ;;
esac
printf '%s: ' "$1"
"${run[@]}"
