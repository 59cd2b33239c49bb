#!/usr/bin/env bash
# Builds the Android app: package.sh apk|bundle
# KEYSTORE is the builder's key. KEY_ALIAS, KEYSTORE_PASSWORD, ANDROID_TARGET and TAGS are optional.
#
# The fyne tool gives only its activity. Its own packing targets an old SDK, stores the
# libraries uncompressed, and encodes the manifest so that Android misses attributes.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

format=${1:-}
[ "$format" = apk ] || [ "$format" = bundle ] || fail "usage: package.sh apk|bundle"
sdk=$(android_sdk target)
platform=${ANDROID_HOME:-}/platforms/android-$sdk/android.jar
if [ ! -d "${ANDROID_NDK_HOME:-}" ] || [ ! -f "$platform" ]; then
  fail "The Android app needs the NDK, and the SDK's build tools and platform $sdk. Install them with Android Studio
or sdkmanager, and set ANDROID_NDK_HOME and ANDROID_HOME to their folders."
fi
[ -f "${KEYSTORE:-}" ] || fail "Set KEYSTORE to the file with your signing key. Updates need the same key, so keep it. To make one:
  keytool -genkeypair -keystore ~/harpan.keystore -alias harpan -keyalg RSA -keysize 4096 -validity 10000"
alias=${KEY_ALIAS:-harpan}
targets=${ANDROID_TARGET:-android}
[ "$targets" != android ] || targets=android/arm64,android/arm,android/amd64,android/386
IFS=, read -ra processors <<<"${targets//android\//}"

# The newest build tools come first.
for tools in $(find "${ANDROID_HOME:-}/build-tools" -mindepth 1 -maxdepth 1 2>/dev/null | sort -V); do PATH=$tools:$PATH; done
need() { command -v "$1" >/dev/null || fail "The Android app needs $1, $2."; }

abi() {
  case $1 in
  arm64) echo arm64-v8a ;;
  arm) echo armeabi-v7a ;;
  amd64) echo x86_64 ;;
  386) echo x86 ;;
  esac
}

# version_code PROCESSOR|bundle
# A store wants a code of its own for each file, and gives a device the highest that it can run.
# So 64 bits come after 32, and x86, which may emulate ARM, comes after ARM.
version_code() {
  case $1 in
  arm) echo "${build}1" ;;
  arm64) echo "${build}2" ;;
  386) echo "${build}3" ;;
  amd64) echo "${build}4" ;;
  bundle) echo "${build}5" ;;
  esac
}

# Gathers in $work/parts what goes into either format.
build_parts() {
  local processor layer
  start android
  cp -R packaging/android/res "$work"
  icon "$work/res/mipmap-xxxhdpi/icon.png" 192
  for layer in background foreground monochrome; do icon "$work/res/mipmap-xxxhdpi/$layer.png" 432 $layer; done
  aapt2 compile --dir "$work/res" -o "$work/res.zip"
  licences "$work/parts/assets"
  grep -o "\`[^\`]*\`" "$(packaging/tool.sh --source fyne)/internal/mobile/dex.go" | tr -d "\`\n" | base64 --decode >"$work/parts/classes.dex"
  for processor in "${processors[@]}"; do
    packaging/android/library.sh "$processor" "$work/parts/lib/$(abi "$processor")/libHarpan.so"
  done
}

# link FILE FLAGS...: makes an archive of the manifest and the resources.
link() {
  aapt2 link -o "$@" -I "$platform" --manifest packaging/android/AndroidManifest.xml --version-name "$version" "$work/res.zip"
}

# A phone needs the library of one processor, so each has an APK of its own.
make_apk() {
  local apk=$dist/harpan-$version-android-$1.apk most=20000000 size
  link "$work/$1.zip" --version-code "$(version_code "$1")"
  (cd "$work/parts" && zip -qr9DX "../$1.zip" classes.dex assets "lib/$(abi "$1")")
  zipalign -f 4 "$work/$1.zip" "$work/$1.apk"
  apksigner sign --ks "$KEYSTORE" --ks-key-alias "$alias" ${KEYSTORE_PASSWORD:+--ks-pass env:KEYSTORE_PASSWORD} \
    --v4-signing-enabled false --out "$apk" "$work/$1.apk"
  size=$(wc -c <"$apk")
  [ "$size" -le $most ] || fail "$apk has $size bytes, and a phone should download at most $most."
}

make_bundle() {
  link "$work/linked.zip" --version-code "$(version_code bundle)" --proto-format
  (
    cd "$work/parts"
    unzip -q ../linked.zip
    mkdir manifest dex
    mv AndroidManifest.xml manifest
    mv classes.dex dex
    zip -qrDX ../base.zip .
  )
  bundletool build-bundle --modules="$work/base.zip" --output="$work/unsigned.aab"
  jarsigner -keystore "$KEYSTORE" ${KEYSTORE_PASSWORD:+-storepass:env KEYSTORE_PASSWORD} \
    -signedjar "$dist/harpan-$version.aab" "$work/unsigned.aab" "$alias"
}

need aapt2 "from the SDK's build tools"
need zip "from the system's packages"
if [ "$format" = apk ]; then
  need zipalign "from the SDK's build tools"
  need apksigner "from the SDK's build tools"
  build_parts
  for processor in "${processors[@]}"; do make_apk "$processor"; done
else
  need bundletool "as a command in PATH"
  need jarsigner "from a JDK"
  build_parts
  make_bundle
fi
ls -l "$dist"
