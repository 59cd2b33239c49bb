#!/usr/bin/env bash
# Runs `make android` with Debian's tools in place of the NDK and the SDK and with a throwaway key, and reads the APK back.
# That APK cannot run on Android, so it is deleted at once. ANDROID_TARGET may be android/arm64.
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"
export ANDROID_TARGET=${ANDROID_TARGET:-android/amd64}
processor=${ANDROID_TARGET#android/}
packaging/needs.sh build clang "android-$processor" android-dry-run
. packaging/android/stand-in/ndk.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "$root/build/android"' EXIT

# Debian's platform is Android 10, and its aapt2 is told of attributes that came later. Later flags it cannot be told of.
export ANDROID_HOME=$scratch/sdk
platform=$ANDROID_HOME/platforms/android-$(android_sdk target)
mkdir -p "$platform" "$ANDROID_HOME/build-tools/1"
ln -s /usr/share/android-framework-res/framework-res.apk "$platform/android.jar"
aapt2 compile --dir packaging/android/stand-in/later/res -o "$scratch/later.zip"
aapt2 link --manifest packaging/android/stand-in/later/AndroidManifest.xml -o "$scratch/later.apk" "$scratch/later.zip"
sed 's/|fontWeightAdjustment|grammaticalGender//' packaging/android/AndroidManifest.xml >"$scratch/AndroidManifest.xml"
install /dev/stdin "$ANDROID_HOME/build-tools/1/aapt2" <<AAPT2
#!/usr/bin/env bash
[ "\$1" != link ] || set -- "\${@/#packaging\/android/$scratch}" -I "$scratch/later.apk"
exec $(command -v aapt2) "\$@"
AAPT2

export KEYSTORE=$scratch/key KEY_ALIAS=harpan KEYSTORE_PASSWORD=throwaway
keytool -genkeypair -keystore "$KEYSTORE" -storepass:env KEYSTORE_PASSWORD -alias $KEY_ALIAS -keyalg RSA -dname "CN=Dry run"
DIST=$scratch packaging/android/package.sh apk
apk=$scratch/harpan-$version-android-$processor.apk

libraries=$(echo /usr/lib/*/android)
"$(packaging/compiler.sh)" -std=c++17 -isystem /usr/include/android -o "$scratch/read_manifest" packaging/android/read_manifest.cpp \
  -L"$libraries" -Wl,-rpath,"$libraries" -landroidfw -lutils -lbase -llog -lstdc++
"$scratch/read_manifest" "$apk" | tee "$scratch/manifest" || fail "Android's reader misses attributes."
expect() { grep -qxF "$1" "$scratch/manifest" || fail "$2: the manifest lacks $1."; }
number() { sed -n "s/^$1=//p" "$scratch/manifest" | grep . || echo 0; }

expect "manifest versionName=$version" "The version is wrong"
declare -A last_digit=([amd64]=4 [arm64]=2)
expect "manifest versionCode=$build${last_digit[$processor]}" "The version code is not this processor's"
expect "application icon=@resource" "There is no icon"
expect "application debuggable=0" "The app can be debugged"
expect "application enableOnBackInvokedCallback=0" "Android 16 would keep Back from the app"
expect "activity launchMode=2" "A second activity could start"
expect "activity theme=@resource" "The system's bars would hide the felt"
(($(number "uses-sdk targetSdkVersion") >= 35)) || fail "Phones warn of an app that targets so old an SDK."
! grep -q permission "$scratch/manifest" || fail "The APK asks for a permission."
! grep -q screenOrientation "$scratch/manifest" || fail "The APK cannot be rotated."
# Rotation changes the orientation (0x80), the screen's layout (0x100) and its sizes (0x400, 0x800).
((($(number "activity configChanges") & 0xd80) == 0xd80)) || fail "Rotation would restart the app."
# Settings change the size of text (0x40000000), the size of the display (0x1000) and the language (0x4, 0x2000).
((($(number "activity configChanges") & 0x40003004) == 0x40003004)) || fail "A change of settings would leave TalkBack without nodes."
[ "$(aapt2 dump packagename "$apk")" = "$id" ] || fail "The APK has the wrong id."

resources=$(aapt2 dump resources "$apk")
adaptive=$(aapt2 dump xmltree --file res/mipmap-anydpi-v26/icon.xml "$apk") || fail "There is no adaptive icon."
for layer in background foreground monochrome; do
  picture=$(awk -v name="mipmap/$layer" '$1 == "resource" && $3 == name { print $2 }' <<<"$resources")
  grep -A1 "E: $layer " <<<"$adaptive" | grep -q "drawable.*=@${picture:-none}" || fail "The adaptive icon lacks its $layer."
done

signers=$(apksigner verify --print-certs "$apk" | grep 'certificate DN')
[ "$signers" = "Signer #1 certificate DN: CN=Dry run" ] || fail "The APK is not signed with the builder's key alone: $signers"
# Android 11 and later install no APK whose table of resources is compressed or out of line.
grep -q 'resources.arsc (OK)$' <<<"$(zipalign -c -v 4 "$apk")" || fail "resources.arsc is not stored and aligned."

unzip -q "$apk" 'lib/*' classes.dex assets/THIRD-PARTY.txt -d "$scratch"
methods=$(dexdump "$scratch/classes.dex" | tr -d "'" |
  awk '$2 == ":" && $3 == "(in" { class = $4 } $1 == "name" { name = $3 } $1 == "type" && class == "Lorg/golang/app/GoNativeActivity;)" { print name, $3 }')
called=$(sed -n 's/.*MethodID(env, [a-z_]*, "\(.*\)", "\(.*\)").*/\1 \2/p' ui/internal/android/*.c)
[ -n "$called" ] || fail "No call to the activity was found in our C."
while read -r method; do
  grep -qxF "$method" <<<"$methods" || fail "Our C calls $method, which Fyne's activity lacks."
done <<<"$called"
# A dex file holds the SHA-1 of all that follows its first 32 bytes.
[ "$(od -An -tx1 -j12 -N20 "$scratch/classes.dex" | tr -d ' \n')  -" = "$(tail -c +33 "$scratch/classes.dex" | sha1sum)" ] ||
  fail "classes.dex is damaged."
alignments=$(readelf --segments --wide "$scratch"/lib/*/libHarpan.so | awk '$1 == "LOAD" { print $NF }' | sort -u)
[ "$alignments" = 0x4000 ] || fail "The library is aligned to $alignments, not for 16 KB pages."
echo "The Android dry run passes."
