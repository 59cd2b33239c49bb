#!/usr/bin/env bash
# Starts the simulator's app on the newest iPhone that Xcode has ready.
# shellcheck source=packaging/start/common.sh
. "$(dirname "$0")/common.sh"

phone=$(xcrun simctl list --json devices available | jq --raw-output \
  '.devices | to_entries | sort_by(.key) | map(.value[] | select(.name | startswith("iPhone"))) | last | .udid')
xcrun simctl bootstatus "$phone" -b
xcrun simctl install "$phone" "$dist/iossimulator/Harpan.app"
launched=$(xcrun simctl launch "$phone" "$id") # "id: process"

is_alive() { kill -0 "${launched##* }"; }
list_files() { find "$(xcrun simctl get_app_container "$phone" "$id" data)"; }
take_screenshot() { xcrun simctl io "$phone" screenshot "$screenshot"; }
watch_app
xcrun simctl shutdown "$phone"
