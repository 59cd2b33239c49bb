#!/usr/bin/env bash
# Builds the iOS app: ios.sh ios|iossimulator
# SIGN_IDENTITY and PROFILE may name a certificate and a provisioning profile; without them Xcode chooses.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
xcrun --sdk iphoneos --find clang >/dev/null 2>&1 ||
  fail "The iOS app is built on a Mac with Xcode and its iOS platform. Install Xcode from the App Store, and sign in to it."
target=$1
start "$target"
enter_copy
square_icon
licences "$work/assets"
fyne package -os "$target" -release -tags "accessibility${TAGS:+,$TAGS}" \
  ${SIGN_IDENTITY:+-certificate "$SIGN_IDENTITY"} ${PROFILE:+-profile "$PROFILE"}

rm -rf "${dist:?}/$target"
mkdir "$dist/$target"
mv Harpan.app "$dist/$target"
ditto -c -k --keepParent "$dist/$target/Harpan.app" "$dist/harpan-$version-$target.zip"
ls "$dist"
