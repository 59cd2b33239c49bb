#!/usr/bin/env bash
# Runs `make android` with Debian's clang in place of the NDK and with a throwaway key, and reads the APK back.
# That APK links glibc and cannot run on Android, so it is deleted at once.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
packaging/needs.sh build clang android-dry-run
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$root/build/android"' EXIT

# The compiler's path is part of Go's cache key, so the stand-in stays in one place.
ndk=${XDG_CACHE_HOME:-$HOME/.cache}/harpan-build/stand-in-ndk

make_stand_in_ndk() {
  local bin=$ndk/toolchains/llvm/prebuilt/linux-x86_64/bin headers=/usr/include/android clang target
  clang=$(packaging/compiler.sh)
  mkdir -p "$bin" "$ndk/lib" "$ndk/include/android"
  printf '!<arch>\n' | tee "$ndk/lib/libandroid.a" >"$ndk/lib/liblog.a"
  cp packaging/android/native_window.h "$ndk/include/android"
  cat >"$bin/cc" <<CC
#!/bin/sh
case "\$*" in *.S | *.S\ *) exec $clang "\$@" ;; esac
exec $clang -Qunused-arguments -D_GNU_SOURCE -D__ANDROID__ '-D__RENAME_IF_FILE_OFFSET64(x)=' \\
  '-D__INTRODUCED_IN(x)=' -include stdint.h -I"$ndk/include" -I$headers -I$headers/nativehelper \\
  -L"$ndk/lib" -Wl,--unresolved-symbols=ignore-all "\$@" -w
CC
  chmod +x "$bin/cc"
  for target in x86_64-linux-android i686-linux-android aarch64-linux-android armv7a-linux-androideabi; do
    ln -sf cc "$bin/${target}21-clang"
    ln -sf cc "$bin/${target}21-clang++"
  done
  ln -sf "$(command -v nm)" "$bin/llvm-nm"
}

make_stand_in_ndk
export KEYSTORE=$scratch/key KEY_ALIAS=harpan KEYSTORE_PASSWORD=throwaway
keytool -genkeypair -keystore "$KEYSTORE" -storepass:env KEYSTORE_PASSWORD -alias $KEY_ALIAS -keyalg RSA -dname "CN=Dry run"
# Sound needs the NDK's OpenSL ES headers, and Go's own resolver spares us Android's C library.
ANDROID_NDK_HOME=$ndk ANDROID_TARGET=android/amd64 TAGS=netgo,nosound DIST=$scratch packaging/android/package.sh apk

apk=$scratch/harpan-$version.apk
badging=$(aapt dump badging "$apk")
manifest=$(aapt dump xmltree "$apk" AndroidManifest.xml)
echo "$manifest"

grep -q "^package: name='$id' .*versionName='$version'" <<<"$badging" || fail "The APK has the wrong id or version."
grep -q "^application-icon" <<<"$badging" || fail "The APK has no icon."
! grep -q permission <<<"$badging$manifest" || fail "The APK asks for a permission."
grep -q 'android:debuggable.*)0x0$' <<<"$manifest" || fail "The APK is debuggable."
! grep -q screenOrientation <<<"$manifest" || fail "The APK cannot be rotated."
# Rotation changes the orientation (0x80), the screen's layout (0x100) and its sizes (0x400, 0x800).
handled=$(sed -n 's/.*android:configChanges.*)\(0x[0-9a-f]*\)$/\1/p' <<<"$manifest")
(((${handled:-0} & 0xd80) == 0xd80)) || fail "Rotation would restart the app: configChanges is $handled."

signers=$(apksigner verify --print-certs "$apk" | grep 'certificate DN')
[ "$signers" = "Signer #1 certificate DN: CN=Dry run" ] || fail "The APK is not signed with the builder's key alone: $signers"
unzip -q "$apk" 'lib/*' assets/THIRD-PARTY.txt -d "$scratch"
alignments=$(readelf --segments --wide "$scratch"/lib/*/*.so | awk '$1 == "LOAD" { print $NF }' | sort -u)
[ "$alignments" = 0x4000 ] || fail "The library is aligned to $alignments, not for 16 KB pages."
echo "The Android dry run passes."
