#!/usr/bin/env bash
# Builds a universal Harpan.app. SIGN_IDENTITY names a certificate to sign it with; without one it is signed ad hoc.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
command -v lipo >/dev/null || fail "The macOS app is built on a Mac, with Xcode's command line tools: xcode-select --install"
start macos

# The oldest macOS that Go runs on.
case $(go env GOVERSION) in
go1.26*) export MACOSX_DEPLOYMENT_TARGET=12.0 ;;
*) export MACOSX_DEPLOYMENT_TARGET=13.0 ;;
esac
# Not -tags accessibility: on macOS that uses memory after it is freed, and leaks in every frame.
for arch in amd64 arm64; do
  GOARCH=$arch CGO_ENABLED=1 go build -trimpath -ldflags "-s -w" -o "$work/harpan-$arch" .
done
enter_copy
square_icon
lipo -create -output harpan harpan-amd64 harpan-arm64
fyne package -os darwin -release -executable harpan

plutil -replace LSApplicationCategoryType -string public.app-category.card-games Harpan.app/Contents/Info.plist
plutil -replace LSMinimumSystemVersion -string $MACOSX_DEPLOYMENT_TARGET Harpan.app/Contents/Info.plist
licences "$work/Harpan.app/Contents/Resources"
codesign --force --options runtime --sign "${SIGN_IDENTITY:--}" Harpan.app
codesign --verify --strict Harpan.app

rm -rf "$dist/Harpan.app"
mv Harpan.app "$dist"
ditto -c -k --keepParent "$dist/Harpan.app" "$dist/harpan-$version-macos.zip"
ls "$dist"
