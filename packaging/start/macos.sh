#!/usr/bin/env bash
# Unpacks the zip file and starts the app.
# shellcheck source=packaging/start/common.sh
. "$(dirname "$0")/common.sh"
start started
ditto -x -k "$dist/harpan-$version-macos.zip" "$work"
codesign --verify --strict "$work/Harpan.app"

# A virtual Mac needs software_gl.m, and an app lets that in only without the hardened runtime.
clang -dynamiclib -framework AppKit -o "$work/software_gl.dylib" packaging/start/software_gl.m
codesign --force --sign - "$work/Harpan.app"
mkdir "$work/home"
HOME=$work/home DYLD_INSERT_LIBRARIES=$work/software_gl.dylib "$work/Harpan.app/Contents/MacOS/harpan" &
app=$!

is_alive() { kill -0 $app; }
list_files() { find "$work/home"; }
take_screenshot() { screencapture -x "$screenshot"; }
watch_app
kill $app
