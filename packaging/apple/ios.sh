#!/usr/bin/env bash
# Builds the iOS app: ios.sh ios|iossimulator
# SIGN_IDENTITY and PROFILE may name a certificate and a provisioning profile; without them Xcode chooses.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
target=$1
get_xcode="Download Xcode 26 from developer.apple.com/download/all, since the App Store has only the latest. Sign in to it, and set DEVELOPER_DIR to it."
sdk=$(xcrun --sdk iphoneos --show-sdk-version 2>/dev/null) ||
  fail "The iOS app is built on a Mac with Xcode 26 and its iOS platform. $get_xcode"
[ "${sdk%%.*}" -lt 27 ] || fail "This Xcode has the SDK of iOS $sdk. From 27 on, an app must use UIKit's scenes or it stops at launch, and Fyne does not.
$get_xcode"

start "$target"
enter_copy
square_icon
licences "$work/assets"
if [ "$target" = iossimulator ]; then
  echo "CODE_SIGNING_ALLOWED = NO" >unsigned.xcconfig
  export XCODE_XCCONFIG_FILE=$work/unsigned.xcconfig
fi
# Not -tags accessibility: on iOS that leaks in every frame, and calls UIKit off the main thread.
fyne package -os "$target" -release ${TAGS:+-tags "$TAGS"} \
  ${SIGN_IDENTITY:+-certificate "$SIGN_IDENTITY"} ${PROFILE:+-profile "$PROFILE"}

identity=-
if [ "$target" = ios ]; then
  identity=$(codesign --display --verbose=2 Harpan.app 2>&1 | awk -F= '$1 == "Authority" && !seen++ { print $2 }')
fi
plist=Harpan.app/Info.plist
# White icons in the status bar, which lies on the felt.
plutil -replace UIViewControllerBasedStatusBarAppearance -bool NO $plist
plutil -replace UIStatusBarStyle -string UIStatusBarStyleLightContent $plist
# The Files app shows Documents, which holds what the player saves or wants to open. The history is not there.
plutil -replace UIFileSharingEnabled -bool YES $plist
plutil -replace LSSupportsOpeningDocumentsInPlace -bool YES $plist
# Last of all, since the fyne tool adds the icons after Xcode has signed.
codesign --force --preserve-metadata=entitlements --sign "$identity" Harpan.app
codesign --verify --strict Harpan.app

rm -rf "${dist:?}/$target"
mkdir "$dist/$target"
mv Harpan.app "$dist/$target"
ditto -c -k --keepParent "$dist/$target/Harpan.app" "$dist/harpan-$version-$target.zip"
ls "$dist"
