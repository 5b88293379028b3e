#!/bin/sh
# Run from the unpacked bundle: adds it to this user's menu, and to .wordsearch files.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$data/icons/hicolor/scalable/apps
mkdir -p "$data/applications" "$data/mime/packages" "$icons"

# A desktop entry unescapes its values once, and its command line once more.
program=$(printf '%s' "$here/wordsearch-gui" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/wordsearch-studio.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} > "$data/applications/wordsearch-studio.desktop"
cp "$here/wordsearch-studio.xml" "$data/mime/packages/"
cp "$here/_internal/wordsearch_resources/icons/app.svg" "$icons/wordsearch-studio.svg"

if command -v update-mime-database > /dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database > /dev/null; then
    update-desktop-database "$data/applications"
fi
echo "Wordsearch Studio is in your menu. If you move this folder, run this again."
