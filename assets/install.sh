#!/bin/sh
# Installs Solitario y Damas for you alone, in ~/.local or in the folder that you name:
#
#     ./install.sh [FOLDER]
#
# It copies file by file, so a folder that is already there keeps its permissions, and a link to a folder stays a link.
set -eu

prefix=${1:-$HOME/.local}
mkdir -p -- "$prefix"
prefix=$(CDPATH='' cd -- "$prefix" && pwd)
CDPATH='' cd -- "$(dirname -- "$0")"

find bin share -type f | while IFS= read -r file; do
    mkdir -p "$prefix/${file%/*}"
    # By way of another name, since a program that is running cannot be written to.
    cp "$file" "$prefix/$file.new"
    mv -f "$prefix/$file.new" "$prefix/$file"
done
echo "Installed. To play, run $prefix/bin/solitaire-game"
