#!/usr/bin/env bash
# Installs the .deb, the tarball and the .rpm from dist/, makes a move in each and removes them.
# The .rpm plays under Wayland, and the tarball after a window manager has died.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
. packaging/play.sh
packaging/needs.sh display wayland validate
use_private_display "$root/packaging/linux/check.sh"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
! dpkg -s harpan >/dev/null 2>&1 || fail "Harpan is installed here, and this check would remove it."

scratch=$(mktemp -d)
clean_up() {
  [ -z "${weston:-}" ] || kill "$weston" || true
  as_root rm -rf "$scratch"
  ! dpkg -s harpan >/dev/null 2>&1 || as_root dpkg --purge harpan
}
trap clean_up EXIT
cd "$scratch"
unset "${!XDG_@}"

# try PROGRAM REMOVAL...: the program plays, is removed, and leaves the player's files. WITHOUT may name a variable to hide from it.
try() {
  local program=$1
  shift
  [ "$("$program" --version)" = "harpan $version" ] || fail "$program has the wrong version."
  play "$HOME" 1 env ${WITHOUT:+-u "$WITHOUT"} "$program"
  "$@"
  [ ! -e "$program" ] || fail "$program is still there."
  has_saved "$HOME" 1 || fail "The player's game is gone."
}

mkdir "$scratch/"{deb,tar,rpm}" player"

export HOME="$scratch/deb player"
as_root dpkg --install "$dist/harpan_${version}_$(dpkg --print-architecture).deb"
desktop-file-validate "/usr/share/applications/$id.desktop"
appstreamcli validate --no-net "/usr/share/metainfo/$id.metainfo.xml"
grep -q ':application/x-harpan:\*\.harpan' /usr/share/mime/globs2 || fail "The file type is not registered."
try /usr/bin/harpan as_root dpkg --purge harpan

export HOME="$scratch/tar player"
"$("$root/packaging/compiler.sh")" -o dead_manager "$root/packaging/linux/dead_manager.c" -lX11
./dead_manager
tar -xzf "$dist/harpan-$version"-linux-*.tar.gz --strip-components=1
./install.sh
desktop-file-validate "$HOME/.local/share/applications/$id.desktop"
try "$HOME/.local/bin/harpan" ./install.sh --uninstall
[ -z "$(find "$HOME" -type f -name "$id*")" ] || fail "The uninstaller left files."

export HOME="$scratch/rpm player" XDG_RUNTIME_DIR=$scratch WAYLAND_DISPLAY=wayland-harpan
# The system's own libraries are unknown to this root's database, so what the package asks for is only read.
rpm=(as_root rpm --root "$scratch/root")
"${rpm[@]}" --install --nodeps "$dist/harpan-$version"-1.*.rpm
grep -q '^libGL\.so' <<<"$("${rpm[@]}" --query --requires harpan)" || fail "The .rpm does not ask for OpenGL."
desktop-file-validate "$scratch/root/usr/share/applications/$id.desktop"
weston --backend=x11-backend.so --width=1200 --height=860 --use-pixman --no-config --socket=$WAYLAND_DISPLAY --log=weston.log &
weston=$!
eventually test -S $WAYLAND_DISPLAY
WINDOW_CLASS=Weston WITHOUT=DISPLAY try "$scratch/root/usr/bin/harpan" "${rpm[@]}" --erase harpan
echo "The Linux packages pass."
