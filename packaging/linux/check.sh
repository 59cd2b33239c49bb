#!/usr/bin/env bash
# Installs the .deb and the tarball from dist/, makes a move in each and removes them. It reads the .rpm.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
. packaging/play.sh
packaging/needs.sh display validate
use_private_display "$root/packaging/linux/check.sh"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
! dpkg -s harpan >/dev/null 2>&1 || fail "Harpan is installed here, and this check would remove it."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; ! dpkg -s harpan >/dev/null 2>&1 || as_root dpkg --purge harpan' EXIT
cd "$scratch"
unset "${!XDG_@}"

# try PROGRAM REMOVAL...: the program plays, is removed, and leaves the player's files.
try() {
  local program=$1
  shift
  [ "$("$program" --version)" = "harpan $version" ] || fail "$program has the wrong version."
  play "$HOME" 1 "$program"
  "$@"
  [ ! -e "$program" ] || fail "$program is still there."
  has_saved "$HOME" 1 || fail "The player's game is gone."
}

mkdir "$scratch/deb player" "$scratch/tar player"

export HOME="$scratch/deb player"
as_root dpkg --install "$dist/harpan_${version}_$(dpkg --print-architecture).deb"
desktop-file-validate "/usr/share/applications/$id.desktop"
appstreamcli validate --no-net "/usr/share/metainfo/$id.metainfo.xml"
grep -q ':application/x-harpan:\*\.harpan' /usr/share/mime/globs2 || fail "The file type is not registered."
try /usr/bin/harpan as_root dpkg --purge harpan

export HOME="$scratch/tar player"
tar -xzf "$dist/harpan-$version"-linux-*.tar.gz --strip-components=1
./install.sh
desktop-file-validate "$HOME/.local/share/applications/$id.desktop"
try "$HOME/.local/bin/harpan" ./install.sh --uninstall
[ -z "$(find "$HOME" -type f -name "$id*")" ] || fail "The uninstaller left files."

rpm=(rpm --dbpath "$scratch/rpm" --query --package "$dist/harpan-$version"-1.*.rpm)
grep -qx /usr/bin/harpan <<<"$("${rpm[@]}" --list)" || fail "The .rpm lacks the program."
grep -q '^libGL\.so' <<<"$("${rpm[@]}" --requires)" || fail "The .rpm does not ask for OpenGL."
echo "The Linux packages pass."
