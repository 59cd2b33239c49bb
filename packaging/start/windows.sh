#!/usr/bin/env bash
# Runs the installer and starts the program, under Git's bash on a Windows that has MSYS2.
# shellcheck source=packaging/start/common.sh
. "$(dirname "$0")/common.sh"
data=$(cygpath "$LOCALAPPDATA")
installed=$data/Programs/Harpan
MSYS2_ARG_CONV_EXCL=/S "$dist/harpan-$version-windows-amd64-setup.exe" /S

# Without a graphics card Windows has only OpenGL 1.1. Mesa's takes its place if it lies beside the program.
mesa=/c/msys64/ucrt64/bin
/c/msys64/usr/bin/bash -lc "pacman -Sy --noconfirm mingw-w64-ucrt-x86_64-mesa"
cp $mesa/opengl32.dll "$installed"
PATH=$mesa:$PATH GALLIUM_DRIVER=llvmpipe "$installed/harpan.exe" &
app=$!

is_alive() { kill -0 $app; }
list_files() { find "$data/harpan"; }
take_screenshot() {
  powershell -Command "Add-Type -AssemblyName System.Windows.Forms, System.Drawing
    \$screen = [Windows.Forms.Screen]::PrimaryScreen.Bounds
    \$picture = New-Object Drawing.Bitmap \$screen.Width, \$screen.Height
    [Drawing.Graphics]::FromImage(\$picture).CopyFromScreen(0, 0, 0, 0, \$screen.Size)
    \$picture.Save('$(cygpath --windows "$screenshot")')"
}
watch_app
kill $app
