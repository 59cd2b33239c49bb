#!/usr/bin/env bash
# Runs the installer from dist/ in a new Wine prefix, tries the commands and the window, and uninstalls.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
. packaging/play.sh
packaging/needs.sh display windows wine
use_private_display "$root/packaging/windows/check.sh"

WINEPREFIX=$(mktemp -d)
# Without Mono and Gecko Wine asks no questions, and without its menu builder it leaves the real desktop alone.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
wineboot --init
prng=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$prng" ] || x86_64-w64-mingw32-gcc -shared -o "$prng" packaging/windows/prng.c -ladvapi32

cd "$WINEPREFIX/drive_c"
unset "${!XDG_@}"
wine "$dist/harpan-$version-windows-amd64-setup.exe" /S
program=$(find "$PWD/users" -name harpan.exe)
[ -n "$program" ] || fail "The installer did not install harpan.exe."
[ -n "$(find users -name Harpan.lnk)" ] || fail "There is no entry in the Start menu."
wine reg query 'HKCU\Software\Classes\.harpan' >/dev/null || fail "The file type is not registered."

headers=$(x86_64-w64-mingw32-objdump -p "$program")
grep -q 'Subsystem.*Windows GUI' <<<"$headers" || fail "harpan.exe would open a console window."
resources=$(wrestool --list "$program")
for resource in group_icon version; do
  grep -q "type=$resource" <<<"$resources" || fail "harpan.exe has no $resource."
done

answer=$(echo "4711 : 53 d" | wine "$program" replay --json)
[[ $answer == *'"played":2'* ]] || fail "Through a pipe, replay answers: $answer"
# script gives cmd a terminal, which harpan.exe has to attach itself to.
printf '@"%s" --version\r\n' "$(winepath --windows "$program")" >version.bat
answer=$(script --quiet --command "wine cmd /c version.bat" /dev/null </dev/null)
[[ $answer == *"$version"* ]] || fail "In a terminal, --version answers: $answer"

play users 3 wine "$program"

wine "$(dirname "$program")/uninstall.exe" /S
wineserver --wait
[ ! -e "$(dirname "$program")" ] || fail "The uninstaller left the program's folder."
! wine reg query 'HKCU\Software\Classes\.harpan' >/dev/null 2>&1 || fail "The uninstaller left the file type."
has_saved users 3 || fail "The player's game is gone."
echo "The Windows packages pass under Wine."
