#!/usr/bin/env bash
# Starts the x86-64 APK in an emulator of the Android that it targets.
# shellcheck source=packaging/start/common.sh
. "$(dirname "$0")/common.sh"
PATH=$ANDROID_HOME/cmdline-tools/latest/bin:$ANDROID_HOME/emulator:$ANDROID_HOME/platform-tools:$PATH
start emulator
export ANDROID_AVD_HOME=$work
image="system-images;android-$(android_sdk target);google_apis;x86_64"

sdkmanager emulator platform-tools "$image" >/dev/null
avdmanager create avd --name harpan --package "$image" --device pixel_6 <<<no
emulator -avd harpan -no-window -no-audio -no-boot-anim -no-snapshot -gpu swiftshader &
timeout 600 adb wait-for-device shell "until getprop sys.boot_completed | grep -q 1; do sleep 1; done"
eventually adb root # to see the app's private files
eventually adb install "$dist/harpan-$version-android-amd64.apk"
adb shell am start -W -n "$id/org.golang.app.GoNativeActivity"

is_alive() { adb shell pidof "$id"; }
list_files() { adb shell find "/data/data/$id/files"; }
take_screenshot() {
  adb logcat -d -s Fyne GoLog Go AndroidRuntime DEBUG
  adb exec-out screencap -p >"$screenshot"
}
watch_app
adb emu kill
