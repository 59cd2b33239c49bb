#!/usr/bin/env bash
# Builds the app's library for android/amd64, and the host that runs it on Debian, in build/android-host.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../../common.sh"
packaging/needs.sh build clang android-host
. packaging/android/stand-in/ndk.sh
host=build/android-host

packaging/android/library.sh amd64 $host/libHarpan.so
"$(stand_in_path x86_64)" -O1 -g -Wall -Werror -rdynamic -o $host/host packaging/android/host/*.c -lEGL -lGLESv2
