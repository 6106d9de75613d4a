#!/bin/sh
# Put Euchre Table in this user's menu, and have it open .euchre and .egn files.
# The game stays in this folder: run this again if you move it. --remove undoes it.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/euchre-table.desktop
icon=$data/icons/hicolor/256x256/apps/euchre-table.png
types=$data/mime/packages/euchre-table.xml

add() {
    mkdir -p "${entry%/*}" "${icon%/*}" "${types%/*}"
    # Not cp, which would keep the modes of a read-only folder.
    cat "$here/desktop/euchre-table.png" >"$icon"
    cat "$here/desktop/euchre-table.xml" >"$types"
    # An entry escapes a path twice: as an argument, and then as a value.
    program=$(printf '%s\n' "$here/Euchre Table" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    # GNOME looks for the program before it undoes %%, so such a path goes through env.
    case $here in *%*) through="env " ;; *) through="" ;; esac
    {
        grep -v '^Exec=' "$here/desktop/euchre-table.desktop"
        printf 'Exec=%s"%s" %%f\n' "$through" "$program"
    } >"$entry"
}

refresh() {
    if command -v "$1" >/dev/null && [ -d "$2" ]; then "$1" "$2"; fi
}

case $* in
"")
    add
    outcome="Euchre Table is in your menu, under Games."
    ;;
--remove)
    rm -f "$entry" "$icon" "$types"
    outcome="Euchre Table is out of your menu. Your saved games are untouched."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
touch -c "$data/icons/hicolor" # so that a desktop looks for icons again
echo "$outcome"
