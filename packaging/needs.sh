#!/usr/bin/env bash
# Sees to it that the system has what the named jobs need: needs.sh JOB...
# On Debian and its kin it installs what is missing. Elsewhere it names it, and fails.
set -euo pipefail

has() { command -v "$1" >/dev/null; }
has_clang() { [[ $("$(dirname "$0")/compiler.sh") == clang* ]]; }
has_compiler() { has "${CC:-gcc}" || has gcc || has_clang; }

debian_packages() {
  case $1 in
  build)
    has_compiler || echo gcc clang
    echo libc6-dev pkg-config libgl1-mesa-dev libegl-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev \
      libxxf86vm-dev libwayland-dev libxkbcommon-dev libasound2-dev
    ;;
  clang) has_clang || echo clang ;;
  display) echo xvfb xauth xdotool xclip libgl1-mesa-dri ;;
  lint) echo shellcheck ;;
  validate) echo desktop-file-utils appstream shared-mime-info ;;
  deb) echo dpkg-dev ;;
  rpm) echo rpm ;;
  windows) echo gcc-mingw-w64-x86-64-win32 nsis icoutils zip ;;
  wine) echo wine wine64 ;;
  wayland) echo weston ;;
  android-amd64) echo libgles-dev libegl-dev android-platform-frameworks-native-headers android-liblog-dev android-libnativehelper-dev ;;
  android-arm64) debian_packages android-amd64 && echo libc6-dev-arm64-cross libgcc-12-dev-arm64-cross binutils-aarch64-linux-gnu ;;
  android-host) debian_packages android-amd64 && echo libegl-mesa0 libgl1-mesa-dri ;;
  apple-dry-run) echo python3 openssl zip ;;
  android-dry-run)
    echo aapt apksigner dexdump zipalign zip unzip binutils default-jre-headless android-framework-res \
      android-libandroidfw-dev android-libutils-dev android-libbase-dev android-libcutils-dev
    ;;
  esac
}

# A package counts as installed also when another provides it, as pkgconf does pkg-config.
install_on_debian() {
  local installed missing=() as_root=() job package
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed ' | tr -s ' ,' '\n')
  for job; do
    for package in $(debian_packages "$job"); do
      grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Harpan needs these packages, and will install them with apt-get: ${missing[*]}"
  if [ "$(id -u)" != 0 ]; then
    has sudo || lacking "sudo, or these packages. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  local apt=(${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update || echo "Going on with the package lists that are here."
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

lacking() {
  echo "Harpan needs $1" >&2
  exit 1
}

check_build_tools() {
  case $(uname -s) in
  Darwin) xcode-select -p >/dev/null 2>&1 || lacking "Xcode's command line tools. Run: xcode-select --install" ;;
  MINGW* | MSYS* | CYGWIN*) has_compiler || lacking "a C compiler. In MSYS2, run: pacman -S mingw-w64-ucrt-x86_64-gcc" ;;
  *)
    has_compiler && has pkg-config &&
      pkg-config --exists gl egl x11 xcursor xi xinerama xrandr xxf86vm wayland-client xkbcommon alsa && return
    lacking "a C compiler, pkg-config, and the headers of OpenGL, X11, Wayland and ALSA. As root, run:
  Fedora: dnf install gcc pkgconf mesa-libGL-devel mesa-libEGL-devel libXcursor-devel libXi-devel libXinerama-devel libXrandr-devel libXxf86vm-devel wayland-devel libxkbcommon-devel alsa-lib-devel
  Arch:   pacman -S gcc pkgconf mesa libxcursor libxi libxinerama libxrandr libxxf86vm wayland libxkbcommon alsa-lib"
    ;;
  esac
}

check_elsewhere() {
  local programs program
  case $1 in
  build) check_build_tools && return ;;
  clang) programs=clang ;;
  display) programs="Xvfb xvfb-run xdotool xclip" ;;
  lint) programs=shellcheck ;;
  tar) programs=tar ;;
  deb) programs="dpkg-deb dpkg-shlibdeps" ;;
  rpm) programs=rpmbuild ;;
  windows) programs="x86_64-w64-mingw32-gcc makensis icotool zip" ;;
  wine) programs=wine ;;
  wayland) programs=weston ;;
  *) lacking "Debian for the job $1." ;;
  esac
  for program in $programs; do
    has "$program" || lacking "$program. On Debian these packages do it: $(debian_packages "$1")"
  done
}

if [ -f /etc/debian_version ] && has apt-get; then
  install_on_debian "$@"
else
  for job; do check_elsewhere "$job"; done
fi
