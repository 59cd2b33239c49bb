#!/usr/bin/env bash
# Builds the Android app: package.sh apk|bundle
# KEYSTORE is the builder's key. KEY_ALIAS, KEYSTORE_PASSWORD, ANDROID_TARGET and TAGS are optional.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

[ -d "${ANDROID_NDK_HOME:-}" ] || fail "The Android app needs the NDK. Install it and the SDK's build tools with Android Studio
or sdkmanager, and set ANDROID_NDK_HOME and ANDROID_HOME to their folders."
[ -f "${KEYSTORE:-}" ] || fail "Set KEYSTORE to the file with your signing key. Updates need the same key, so keep it. To make one:
  keytool -genkeypair -keystore ~/harpan.keystore -alias harpan -keyalg RSA -keysize 4096 -validity 10000"
keystore=$(cd "$(dirname "$KEYSTORE")" && pwd)/$(basename "$KEYSTORE")
alias=${KEY_ALIAS:-harpan}

# The newest build tools come first.
for tools in $(find "${ANDROID_HOME:-}/build-tools" -mindepth 1 -maxdepth 1 2>/dev/null | sort -V); do PATH=$tools:$PATH; done
need() { command -v "$1" >/dev/null || fail "The Android app needs $1, $2."; }

# Phones with 16 KB memory pages refuse a library that is aligned for 4 KB.
export CGO_LDFLAGS=-Wl,-z,max-page-size=16384
build=(-os "${ANDROID_TARGET:-android}" -tags "accessibility${TAGS:+,$TAGS}")

prepare() {
  start android
  enter_copy
  icon "$work/Icon.png" 512
  licences "$work/assets"
}

case $1 in
apk)
  need zipalign "from the SDK's build tools"
  need apksigner "from the SDK's build tools"
  prepare
  fyne package "${build[@]}" -release
  # This replaces the signature that fyne made with a key that everyone has.
  zipalign -p 4 Harpan.apk aligned.apk
  apksigner sign --ks "$keystore" --ks-key-alias "$alias" ${KEYSTORE_PASSWORD:+--ks-pass env:KEYSTORE_PASSWORD} \
    --v4-signing-enabled false --out "$dist/harpan-$version.apk" aligned.apk
  ;;
bundle)
  need aapt2 "from the SDK's build tools under ANDROID_HOME"
  need bundletool "as a command in PATH"
  need jarsigner "from a JDK"
  prepare
  fyne release "${build[@]}" -keystore "$keystore" -key-name "$alias" ${KEYSTORE_PASSWORD:+-keystore-pass "$KEYSTORE_PASSWORD"}
  mv Harpan.aab "$dist/harpan-$version.aab"
  ;;
*) fail "usage: package.sh apk|bundle" ;;
esac
ls "$dist"
