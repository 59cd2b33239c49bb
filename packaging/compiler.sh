#!/usr/bin/env bash
# Prints the C compiler to build with: clang if there is one, and else Go's own choice.
if command -v clang >/dev/null; then
  echo clang
else
  compgen -c clang- | grep -E '^clang-[0-9]+$' | sort -V | tail -n 1 | grep . || env -u CC go env CC
fi
