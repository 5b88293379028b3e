"""Rebuilds the word frequencies and the spelling checker's exceptions. Needs Debian's apt-get.

uv run --with wordfreq==3.1.1 packaging/data/build_vocabulary.py
"""

import gzip
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

import msgspec

from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.library.frequencies import FREQUENCY_LANGUAGES
from wordsearch_engine.library.spelling import correction_for

TARGET = Path(__file__).parents[2] / "resources" / "wordsearch_resources" / "vocabulary"
SCOWL = ("wamerican-huge=2020.12.07-2", "wbritish-huge=2020.12.07-2")
OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt")
COMMONEST = 20_000
# School words that are newer than the dictionaries, or too specialised for them.
SCHOOL_WORDS = "bitmoji emoji hashtag lego minibeast minibeasts subitise subitize trigraph wifi"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", *SCOWL], cwd=scratch, check=True)
        for package in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, scratch], check=True)
        build(Path(scratch, "usr", "share"))


def bands(language: str) -> list[list[str]]:
    """wordfreq's words from the commonest down, in bands a hundredth of a power of ten apart."""
    package = find_spec("wordfreq")
    assert package and package.origin, "wordfreq is not installed"
    file = Path(package.origin).parent / "data" / f"small_{language}.msgpack.gz"
    _header, *listed = msgspec.msgpack.decode(gzip.decompress(file.read_bytes()))
    return [[word for word in band if word.isalpha()] for band in listed]


def build(scowl: Path) -> None:
    for language in FREQUENCY_LANGUAGES:
        write_lines(
            TARGET / "frequencies" / f"{language}.txt", list(map(" ".join, bands(language)))
        )
    english = set(SCHOOL_WORDS.split())
    for file in (scowl / "dict").iterdir():
        english.update(file.read_text("utf-8").lower().split())
    foreign: set[str] = set()
    for language in OTHER_LANGUAGES:
        foreign.update([word for band in bands(language) for word in band][:COMMONEST])
    write_lines(TARGET / "names.txt", mistakable(english))
    write_lines(TARGET / "foreign.txt", mistakable(foreign - english))
    shutil.copy(scowl / "doc" / "wamerican-huge" / "copyright", TARGET / "SCOWL-LICENSE.txt")


def mistakable(words: set[str]) -> list[str]:
    """Only words that would be taken for slips need to be listed as exceptions."""
    unknown = (w for w in words if w.isascii() and w.isalpha() and not in_dictionary(w))
    return sorted(word for word in unknown if correction_for(word))


def write_lines(path: Path, lines: list[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
