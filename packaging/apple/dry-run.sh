#!/usr/bin/env bash
# Runs the macOS and iOS scripts with the real fyne tool, and stand-ins for Apple's tools and the compiler.
# That shows their flags, paths and order, and the bundles' layout and plists. Nothing is compiled or signed.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
packaging/needs.sh apple-dry-run
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$root"/build/{macos,ios,iossimulator}' EXIT
fyne version >/dev/null # installed while the real Go is in the path

mkdir "$scratch/bin"
for tool in go lipo nm xcrun sips security plutil codesign ditto; do
  ln -s "$root/packaging/apple/stand-in/tools.py" "$scratch/bin/$tool"
done
REAL_GO=$(command -v go)
export REAL_GO PATH=$scratch/bin:$PATH DIST=$scratch/dist CERTIFICATE=$scratch/team.pem SDK_VERSION=26.0
openssl req -x509 -newkey rsa:2048 -nodes -keyout "$scratch/key.pem" -subj /CN=Stand-in/OU=NONE -out "$CERTIFICATE" 2>/dev/null

# check SYSTEM TARGET PROCESSOR...
check() { packaging/apple/check_bundle.py "$1" "$DIST/harpan-$version-$2.zip" "$id" "$version" "$build" "${@:3}"; }
packaging/apple/macos.sh
check macos macos amd64 arm64
packaging/apple/ios.sh ios
check ios ios arm64
packaging/apple/ios.sh iossimulator
check ios iossimulator "$(go env GOHOSTARCH)"

! SDK_VERSION=27.0 packaging/apple/ios.sh ios 2>"$scratch/refusal" || fail "Xcode 27 was not refused."
grep -q "Download Xcode 26" "$scratch/refusal" || fail "The refusal of Xcode 27 does not say what to do."
echo "The Apple dry run passes."
