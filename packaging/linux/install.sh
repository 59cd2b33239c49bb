#!/bin/sh
# Installs Harpan for this user, in ~/.local. With --uninstall it removes it again, and keeps the player's files.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/harpan
data=${XDG_DATA_HOME:-$HOME/.local/share}

shared_files() { (cd share && find . -type f); }

case ${1:-} in
"")
  install -D bin/harpan "$program"
  shared_files | while read -r file; do install -D -m 644 "share/$file" "$data/$file"; done
  # A desktop may not have ~/.local/bin in its PATH.
  quoted=$(printf %s "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  for entry in share/applications/*; do
    { grep -v ^Exec= "$entry" && printf 'Exec="%s" --no-terminal %%f\n' "$quoted"; } >"$data/${entry#share/}"
  done
  echo "Harpan is installed. Start it from the menu, or as $program"
  ;;
--uninstall)
  rm -f "$program"
  shared_files | while read -r file; do rm -f "$data/$file"; done
  rmdir "$data/doc/harpan" 2>/dev/null || true
  echo "Harpan is removed. Your games and settings are kept."
  ;;
*)
  echo "usage: install.sh [--uninstall]" >&2
  exit 2
  ;;
esac

# Without these tools a desktop still shows the program; only the file type is missing.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
