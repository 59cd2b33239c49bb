# shellcheck shell=bash
# What the scripts here share. Each starts a package from dist/ on its own platform, on a machine that is thrown away.
# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
. packaging/play.sh
mkdir -p build/screenshots
screenshot=$root/build/screenshots/$(basename "$0" .sh).png

# watch_app needs the script's own is_alive, list_files and take_screenshot.
watch_app() {
  local long_enough=20
  trap 'take_screenshot || true' EXIT
  eventually has_written
  sleep $long_enough
  is_alive || fail "The app has stopped."
  trap - EXIT
  take_screenshot
  [ -s "$screenshot" ] || fail "There is no screenshot."
}

has_written() { [[ $(list_files 2>/dev/null) == *game.harpan* ]]; }
