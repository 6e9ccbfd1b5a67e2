#!/bin/bash
# Checks under QEMU that the NEON kernels give the reference's pixels: neon.sh build/bin/same_pixels
# shellcheck source=tests/render/portable/common.sh
source "$(dirname "$0")/portable/common.sh"
need aarch64-linux-gnu-g++ qemu-aarch64

compile aarch64-linux-gnu-g++
aarch64-linux-gnu-g++ -static -Wl,--gc-sections "$work"/*.o -o "$work/same_pixels"
compare NEON qemu-aarch64 "$work/same_pixels"
