# shellcheck shell=bash
# Makes Debian's clang and Android headers pass for the NDK. What they build links glibc, and cannot run on Android.

# The compiler's path is part of Go's cache key, so the stand-in stays in one place.
export ANDROID_NDK_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/harpan-build/stand-in-ndk
# Sound needs the NDK's OpenSL ES headers, and Go's own resolver spares us Android's C library.
export TAGS=netgo,nosound
ndk_bin=$ANDROID_NDK_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin

stand_in_path() { echo "$ndk_bin/$1-linux-android$(android_sdk min)-clang"; }

# stand_in_compiler PROCESSOR FLAGS...
stand_in_compiler() {
  local headers=/usr/include/android clang
  clang="$(packaging/compiler.sh) --target=$1-linux-gnu -Qunused-arguments ${*:2}"
  # Android's headers bring in stdint.h and stdio.h, and Fyne counts on it.
  install /dev/stdin "$(stand_in_path "$1")" <<CC
#!/bin/sh
case "\$*" in *.S | *.S\ *) exec $clang "\$@" ;; esac
exec $clang -D_GNU_SOURCE -D__ANDROID__ '-D__RENAME_IF_FILE_OFFSET64(x)=' '-D__INTRODUCED_IN(x)=' \\
  -include stdint.h -include stdio.h -isystem "$ANDROID_NDK_HOME/include" -isystem $headers -isystem $headers/nativehelper \\
  -L"$ANDROID_NDK_HOME/lib/$1" -Wl,--unresolved-symbols=ignore-all "\$@"
CC
}

# empty_libraries PROCESSOR NAME...
empty_libraries() {
  local name
  mkdir -p "$ANDROID_NDK_HOME/lib/$1"
  for name in "${@:2}"; do printf '!<arch>\n' >"$ANDROID_NDK_HOME/lib/$1/lib$name.a"; done
}

mkdir -p "$ndk_bin" "$ANDROID_NDK_HOME/include/android"
cp packaging/android/stand-in/native_window.h "$ANDROID_NDK_HOME/include/android"
stand_in_compiler x86_64
empty_libraries x86_64 android log
stand_in_compiler aarch64 -idirafter /usr/include
empty_libraries aarch64 android log EGL GLESv2
