# shellcheck shell=bash
# What the install checks share: an X server of their own, and a few moves on the installed game.

# Runs the calling script again under Xvfb, unless it is there already.
use_private_display() {
  [ -z "${HARPAN_PRIVATE_DISPLAY:-}" ] || return 0
  HARPAN_PRIVATE_DISPLAY=1 DBUS_SESSION_BUS_ADDRESS=disabled: exec env -u WAYLAND_DISPLAY \
    xvfb-run -a -s "-screen 0 1280x900x24 -noreset" "$@"
}

# Runs a command until it succeeds, for two minutes at most.
eventually() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    [ $SECONDS -lt $deadline ] || fail "Gave up waiting for: $*"
    sleep 0.5
  done
}

# saved_moves FOLDER: prints how many moves the game that is saved under the folder has.
saved_moves() {
  find "$1" -name '*.harpan' -exec sed -n 's/^played: *\([0-9]*\) of .*/\1/p' {} + | grep . || echo 0
}

has_saved() { [ "$(saved_moves "$1")" -ge "$2" ]; }

# The first key may come before the window listens, and Escape closes the welcome. WINDOW_CLASS may name another window to type in.
draw_until_saved() {
  local window wanted=(--name Harpan)
  [ -z "${WINDOW_CLASS:-}" ] || wanted=(--class "$WINDOW_CLASS")
  window=$(xdotool search --onlyvisible "${wanted[@]}" | tail -n 1) || return
  xdotool mousemove --window "$window" 20 200 windowfocus "$window" key Escape d
  sleep 1
  has_saved "$@"
}

# play FOLDER MOVES COMMAND...: starts the game, and draws until that many moves are saved under the folder.
play() {
  local folder=$1 moves=$2
  shift 2
  (
    "$@" &
    game=$!
    trap 'kill $game || true; wait $game || true' EXIT
    eventually draw_until_saved "$folder" "$moves"
  )
  echo "The saved game has $(saved_moves "$folder") moves."
}
