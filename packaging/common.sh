# shellcheck shell=bash disable=SC2034
# What the packaging scripts share. They work in build/ and leave their results in dist/.
set -euo pipefail
umask 022
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

detail() { sed -n "s/^$1 = //p" "$root/FyneApp.toml" | tr -d '"'; }
version=$(detail Version)
build=$(detail Build)
id=$(detail ID)
dist=${DIST:-$root/dist}

# android_sdk min|target
android_sdk() { sed -n "s/.*$1SdkVersion=\"\([0-9]*\)\".*/\1/p" "$root/packaging/android/AndroidManifest.xml"; }

fail() {
  echo "$*" >&2
  exit 1
}

# Makes $work an empty folder for the named job.
start() {
  work=$root/build/$1
  rm -rf "$work"
  mkdir -p "$work" "$dist"
}

# icon FILE SIZE [LAYER]
icon() {
  mkdir -p "$(dirname "$1")"
  (cd "$root" && go run ./ui/internal/art/mkicon "$@")
}

# Writes our licence, and those of all that we link, to a folder.
licences() {
  mkdir -p "$1"
  cp "$root/LICENSE" "$1/LICENSE.txt"
  (cd "$root" && go run ./internal/tools/licences) >"$1/THIRD-PARTY.txt"
}

# Goes to a copy of the source in $work, since the fyne tool writes beside main.go and raises the build number.
enter_copy() {
  cp -R go.mod go.sum ./*.go game settings internal ui FyneApp.toml Icon.png "$work"
  cd "$work"
}

# Gives the copy an icon without rounded corners, as Apple wants it.
square_icon() { (cd "$root" && go run ./internal/tools/fillicon <Icon.png >"$work/Icon.png"); }

fyne() { "$root/packaging/tool.sh" fyne "$@"; }
