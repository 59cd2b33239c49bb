#!/usr/bin/env bash
# Builds harpan.exe with clang and MinGW's libraries, and packs it as a zip file and an installer.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
packaging/needs.sh clang windows
start windows
name=harpan-$version-windows-amd64
files=$work/$name

for size in 16 24 32 48 64; do icon "$work/small/$size.png" $size; done
icon "$work/large.png" 256
icotool --create -o "$work/harpan.ico" "$work"/small/*.png --raw "$work/large.png"
x86_64-w64-mingw32-windres -I "$work" -I packaging/windows -DVERSION="$version" -DNUMBERS="${version//./,},0" \
  packaging/windows/harpan.rc "$work/resources.o"

licences "$files"
# Not -tags accessibility: on Windows that frees what a screen reader still holds, whenever a label changes.
# MinGW's own gcc spends over ten minutes on the OpenGL bindings. Fyne counts on gcc's headers for offsetof.
CC="$(packaging/compiler.sh) --target=x86_64-w64-mingw32" CGO_CPPFLAGS=-Doffsetof=__builtin_offsetof \
  CGO_LDFLAGS="-L$(dirname "$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)")" \
  GOOS=windows GOARCH=amd64 CGO_ENABLED=1 go build -trimpath \
  -ldflags "-s -w -H windowsgui -extld x86_64-w64-mingw32-gcc -extldflags build/windows/resources.o" -o "$files/harpan.exe" .

rm -f "$dist/$name.zip"
(cd "$work" && zip -qr "$dist/$name.zip" "$name")
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$files" -DICON="$work/harpan.ico" -DOUT="$dist/$name-setup.exe" \
  packaging/windows/installer.nsi
ls "$dist"
