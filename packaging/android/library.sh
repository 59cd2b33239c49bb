#!/usr/bin/env bash
# Builds the program as Android's library, with the NDK in ANDROID_NDK_HOME: library.sh GOARCH FILE
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

case $1 in
arm64) processor=aarch64-linux-android ;;
arm) processor=armv7a-linux-androideabi ;;
amd64) processor=x86_64-linux-android ;;
386) processor=i686-linux-android ;;
*) fail "The processors are arm64, arm, amd64 and 386, not $1." ;;
esac
clang=$(echo "$ANDROID_NDK_HOME"/toolchains/llvm/prebuilt/*/bin)/$processor$(android_sdk min)-clang

# Phones with 16 KB memory pages refuse a library that is aligned for 4 KB.
GOOS=android GOARCH=$1 GOARM=7 CGO_ENABLED=1 CC="'$clang'" CXX="'$clang++'" go build -buildmode=c-shared -trimpath \
  -tags "accessibility${TAGS:+,$TAGS}" -ldflags "-s -w -extldflags -Wl,-z,max-page-size=16384" -o "$2" .
