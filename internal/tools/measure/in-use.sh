#!/usr/bin/env bash
# Measures the window in use: idle CPU, the cost of a dragged frame, and memory after many games and resizes.
#
#   xvfb-run -s '-screen 0 1280x900x24' in-use.sh build/harpan [ROUNDS]
#
# A round is 100 games and 100 resizes; there are two by default. Mesa's
# llvmpipe threads do what a GPU would, so they are counted apart.
set -euo pipefail

home=$(mktemp -d)
env -u XDG_CONFIG_HOME -u XDG_STATE_HOME HOME="$home" DBUS_SESSION_BUS_ADDRESS=disabled: "$1" --deal 4711 2>/dev/null &
app=$!
trap 'kill $app; wait $app || true; rm -rf "$home"' EXIT
window=$(xdotool search --sync --onlyvisible --name '^Harpan$')
xdotool windowmove "$window" 0 0 windowfocus "$window" sleep 5

# microseconds prints the CPU time so far of the main thread, llvmpipe's threads and all others.
microseconds() {
  local task spent=(0 0 0) kind nanoseconds
  for task in /proc/"$app"/task/*; do
    read -r nanoseconds _ <"$task/schedstat"
    kind=2
    [[ $(<"$task/comm") != llvmpipe* ]] || kind=1
    [[ $task != */$app ]] || kind=0
    ((spent[kind] += nanoseconds / 1000)) || true
  done
  echo "${spent[@]}"
}

# spend LABEL DIVISOR COMMAND... prints the CPU time that goes by during a command.
spend() {
  local before
  before=$(microseconds)
  "${@:3}"
  echo "$before $(microseconds)" | awk -v label="$1" -v by="$2" \
    '{ printf "%s: main thread %.2f, llvmpipe %.2f, other threads %.2f\n", label, ($4-$1)/by, ($5-$2)/by, ($6-$3)/by }'
}

memory() { awk -v label="$1" '/VmRSS/ { printf "%s: %.0f MiB\n", label, $2/1024 }' "/proc/$app/status"; }

# Steps this far apart get a frame each, even without a GPU.
drag() { for step in $(seq 200); do xdotool mousemove $((400 + step)) $((400 + step % 50)) sleep 0.04; done; }

memory "at rest"
spend "idle, clock stopped, % of a core" 200000 sleep 20
xdotool key d sleep 3
spend "idle, clock running, % of a core" 200000 sleep 20
xdotool mousemove 470 330 mousedown 1
spend "a frame of dragging, ms" 200000 drag
xdotool mouseup 1

for round in $(seq "${2:-2}"); do
  for _ in $(seq 100); do xdotool key d sleep 0.05 key d sleep 0.05 key F2 sleep 0.1 key Return sleep 0.2; done
  for _ in $(seq 100); do xdotool windowsize "$window" $((400 + RANDOM % 880)) $((400 + RANDOM % 500)) sleep 0.3; done
  xdotool windowsize "$window" 940 740 sleep 8
  memory "after $(grep -c ^game "$home/.config/harpan/history.txt") games and $((round * 100)) resizes"
done
