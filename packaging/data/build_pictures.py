"""Rebuilds the picture library from its npm packages and from `drawings/`. Needs npm.

    uv run --with fonttools --with skia-pathops --with uharfbuzz packaging/data/build_pictures.py

Everything in resources/wordsearch_resources/pictures is rewritten, except `words/`, SOURCES.md and
the Fluent licence, which its package does not carry.
"""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from line_art import SVG, LineArt
from own_drawings import OwnDrawing, in_colour, in_line, own_drawings

PACKAGES = {
    "fluent": "@iconify-json/fluent-emoji-flat@1.2.6",
    "noto": "@expo-google-fonts/noto-emoji@0.4.7",
    "cldr": "cldr-annotations-full@49.0.0",
    "emojibase": "emojibase-data@17.0.0",
}
TARGET = Path(__file__).parents[2] / "resources" / "wordsearch_resources" / "pictures"

# Unicode's groups, by number, in the order that the picture chooser shows them.
GROUPS = {
    3: "nature",
    4: "food",
    5: "places",
    6: "play",
    7: "things",
    1: "people",
    0: "faces",
    8: "signs",
    9: "signs",
}
SUBGROUPS_LEFT_OUT = {
    *("alphanum", "av-symbol", "country-flag", "currency", "family", "gender"),
    *("subdivision-flag", "transport-sign", "zodiac"),
}
NOT_FOR_CHILDREN = (
    "🖕 🤬 😈 👿 🥴 😏 🤤 💩 💋 🫦 🤰 🫃 🫄 🤱 👯 🧖 💆 🏩 🎰 🔫 🗡 💣 🔪 🪒 🚬 ⚰ ⚱ 🩸 🔞 👙 🩲 "
    "🍶 🍾 🍷 🍸 🍹 🍺 🍻 🥂 🥃 🤘 🤮 🚭"
)
OF_NO_USE_ON_A_SHEET = (
    "👁‍🗨 🗨 🗯 💢 🕴 🏣 🗾 🀄 🎴 💹 📲 🔃 🔄 🔙 🔚 🔛 🔜 🔝 ↩ ↪ ⤴ ⤵ 🛐 🔯 ‼ ⁉ ❔ ❕ 〰 📛 🔰 ❎ ➰ ➿ "
    "〽 ✳ ✴ ❇ © ® ™ #⃣ *⃣ ◼ ◻ ◾ ◽ ▪ ▫ 🔸 🔹 💠 🔘 🔳 🔲 🎌 🏴 🏳‍🌈 🏳‍⚧ 🚳 🚱 🚷 📵 💟 ♨ 🌁 🌌 "
    "🎑"
)
LEFT_OUT = {*NOT_FOR_CHILDREN.split(), *OF_NO_USE_ON_A_SHEET.split()}
KINDS = {
    **dict.fromkeys("🩷🩶", "geometric"),
    **dict.fromkeys("🍂🌼⛄", "sky-weather"),
    **dict.fromkeys("✋☝👍", "body-parts"),
    **dict.fromkeys("🏊🏃🚴🤸⛷", "sport"),
}
JOINER = "\u200d"
MERMAID = f"🧜{JOINER}♀"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: fetch(package, Path(scratch, name)) for name, package in PACKAGES.items()}
        build(folders)


def fetch(package: str, folder: Path) -> Path:
    folder.mkdir()
    subprocess.run([shutil.which("npm") or "npm", "pack", "-s", package], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def build(folders: dict[str, Path]) -> None:
    colour = colour_drawings(folders["fluent"])
    line = LineArt(folders["noto"] / "300Light" / "NotoEmoji_300Light.ttf")
    groups = {
        emoji: group
        for emoji, group in wanted(folders["emojibase"]).items()
        if emoji in colour and line.add(emoji)
    }
    own = own_drawings()
    for name, drawing in own.items():
        colour[name] = in_colour(drawing)
        line.add_own(name, in_line(drawing))
    groups = among_their_kind(own, groups)
    line.save_font(TARGET / "line.ttf", list(groups))
    write_rows(TARGET / "catalogue.tsv", [[emoji, *group] for emoji, group in groups.items()])
    with zipfile.ZipFile(TARGET / "drawings.zip", "w") as archive:
        for number, emoji in enumerate(groups):
            for ink, svg in (("line", line.svg(emoji)), ("colour", colour[emoji])):
                member = zipfile.ZipInfo(f"{ink}/{number}.svg")  # Undated, so builds are alike.
                archive.writestr(member, svg, zipfile.ZIP_DEFLATED, compresslevel=9)
    for table in (TARGET / "words").glob("*.toml"):
        write_names(folders["cldr"], table.stem, list(groups), own)
    shutil.copy(folders["noto"] / "LICENSE_FONT", TARGET / "NotoEmoji-OFL.txt")
    shutil.copy(folders["cldr"] / "LICENSE", TARGET / "CLDR-LICENSE.txt")
    print(f"{len(groups)} drawings")


def read_json(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def bare(emoji: str) -> str:
    return emoji.replace("\ufe0f", "")


def wanted(emojibase: Path) -> dict[str, tuple[str, str]]:
    """Each emoji that belongs in the library, with its group and its kind."""
    messages = read_json(emojibase / "en" / "messages.json")
    subgroups = {subgroup["order"]: subgroup["key"] for subgroup in messages["subgroups"]}
    listed = [item for item in read_json(emojibase / "en" / "data.json") if "group" in item]
    chosen = {}
    for group, group_name in GROUPS.items():
        for item in sorted(listed, key=lambda item: item["order"]):
            emoji = bare(item["emoji"])
            subgroup = subgroups[item["subgroup"]]
            is_left_out = emoji in LEFT_OUT or subgroup in SUBGROUPS_LEFT_OUT
            if item["group"] == group and not is_left_out and not is_variant(emoji):
                chosen[emoji] = (group_name, kind_of(emoji, subgroup))
    return chosen


def kind_of(emoji: str, subgroup: str) -> str:
    """Drawings of one kind turn up in the same word lists."""
    if emoji in KINDS:
        return KINDS[emoji]
    family = subgroup.partition("-")[0]
    return family if family in ("animal", "food") else subgroup


def among_their_kind(
    own: dict[str, OwnDrawing], groups: dict[str, tuple[str, str]]
) -> dict[str, tuple[str, str]]:
    """The catalogue, with the project's own drawings after the last emoji of their kind."""
    last = {kind: emoji for emoji, (_group, kind) in groups.items()}
    followed = {name: last[drawing.kind] for name, drawing in own.items()}
    return {
        name: place
        for emoji, place in groups.items()
        for name in (emoji, *(name for name in own if followed[name] == emoji))
    }


def is_variant(emoji: str) -> bool:
    """A person's gender, hair or mirror image, which line art draws much alike."""
    if JOINER not in emoji or emoji == MERMAID:
        return False
    return emoji[0] in "👨👩" or any(sign in emoji for sign in "♀♂➡🦰🦱🦳🦲")


def colour_drawings(fluent: Path) -> dict[str, str]:
    icons = read_json(fluent / "icons.json")["icons"]
    drawings = {}
    for codes, name in read_json(fluent / "chars.json").items():
        icon = icons.get(name)
        if icon:
            # Qt would turn a drawing with a shadow into pixels.
            body = re.sub(r' filter="[^"]*"|<filter.*?</filter>', "", icon["body"])
            emoji = bare("".join(chr(int(code, 16)) for code in codes.split("-")))
            box = f"0 0 {icon.get('width', 32)} {icon.get('height', 32)}"
            drawings[emoji] = f'<svg xmlns="{SVG}" viewBox="{box}">{body}</svg>'
    return drawings


def write_names(
    cldr: Path, language: str, catalogue: list[str], own: dict[str, OwnDrawing]
) -> None:
    """Each row's name finds its drawing. A drawing with several rows is called by the last."""
    file = cldr / "annotations" / language / "annotations.json"
    annotations = read_json(file)["annotations"].get("annotations", {}) if file.exists() else {}
    rows = []
    for emoji in catalogue:
        if "tts" in annotations.get(emoji, {}):
            annotation = annotations[emoji]
            rows.append([emoji, annotation["tts"][0], "|".join(annotation.get("default", []))])
    for name, drawing in own.items():
        rows += [[name, word, ""] for word in reversed(drawing.words.get(language, []))]
    write_rows(TARGET / "names" / f"{language}.tsv", rows)


def write_rows(path: Path, rows: list[list[str]]) -> None:
    path.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
