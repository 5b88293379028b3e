"""Every stated limit, just past its edge: each must be refused, under caps on time and memory."""

import contextlib
import sys
import tempfile
import zipfile
from pathlib import Path

import docx
import openpyxl
from PIL import Image

from measuring import run
from wordsearch_engine.importers import limits as opening
from wordsearch_engine.model import limits

MOST_SECONDS = 10
MOST_MEGABYTES = 600
REFUSED = 2


def file(name: str, text: str) -> str:
    Path(name).write_text(text, "utf-8")
    return name


def square(rows: int, columns: int) -> str:
    return file(f"{rows}x{columns}.txt", (("QZJXVKW" * columns)[:columns] + "\n") * rows)


def unpacks_too_far() -> str:
    docx.Document().save("big.docx")
    with zipfile.ZipFile("big.docx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/padding.xml", " " * (opening.MAX_UNPACKED_BYTES + 1))
    return "big.docx"


def far_corner() -> str:
    book = openpyxl.Workbook()
    book.active["A1"] = "cat"
    book.active.cell(opening.MAX_SHEET_CELLS // 2000 + 1, 2000, "dog")
    book.save("far.xlsx")
    return "far.xlsx"


def too_many_pixels() -> str:
    Image.new("1", (8000, 8001), 1).save("huge.png")
    return "huge.png"


def cases() -> dict[str, list[object]]:
    words = [f"word{number}" for number in range(limits.MAX_WORDS + 1)]
    side, deep, picture = limits.MAX_OPENED_SIDE, opening.MAX_NESTING + 1, too_many_pixels()
    request = '{"words": ["cat"], "grid_size": 5, "seed": ' + "1" * 100_001 + "}"
    return {
        "classic words": ["generate", "--size", 25, "--seed", 1, *"abcdefghijklmnopqrstu"],
        "classic size": ["generate", "--size", 26, "--seed", 1, "cat"],
        "size": ["make", "cat", "--size", limits.MAX_SIDE + 1],
        "words": ["make", *words],
        "letters in a word": ["make", "a" * (limits.MAX_SIDE + 1)],
        "letters in a message": ["make", "cat", "--message", "ab" * 4999],
        "copies": ["make", "cat", "--copies", limits.MAX_COPIES + 1],
        "file size": ["solve", file("big.txt", "a" * (limits.MAX_FILE_BYTES + 1))],
        "characters": ["words", file("long.txt", "a" * (opening.MAX_CHARACTERS + 1))],
        "lines": ["words", file("lines.txt", "ab\n" * (opening.MAX_LINES + 1))],
        "opened rows": ["solve", square(side + 1, side)],
        "opened columns": ["solve", square(side, side + 1)],
        "occurrences": ["solve", file("same.txt", ("A" * 502 + "\n") * 502), "aa"],
        "nesting": ["solve", file("deep.json", '{"grid":' + "[" * deep + "]" * deep + "}")],
        "unpacked size": ["solve", unpacks_too_far()],
        "spreadsheet cells": ["words", far_corner()],
        "pixels in a scan": ["solve", picture],
        "pixels in a shape": ["make", "cat", "--shape", picture],
        "pixels in a logo": ["make", "cat", "--logo", picture, "-o", "out.pdf"],
        "printed size": ["export", square(201, 201), "-o", "out.pdf"],
        "columns in Word": ["make", "cat", "--size", 63, "-o", "out.docx"],
        "cells in Word": ["make", "cat", "--size", 25, "--copies", 201, "-o", "out.docx"],
        "digits in a seed": ["generate", "--request", file("seed.json", request)],
    }


def main() -> None:
    failures = 0
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, arguments in cases().items():
            done = run(*arguments, most_seconds=MOST_SECONDS, most_megabytes=MOST_MEGABYTES)
            is_clear = done.code == REFUSED and not any(Path().glob("out.*"))
            failures += not is_clear
            verdict = done.output.strip()[:90] if is_clear else f"FAILED with exit {done.code}"
            print(f"{name:22}{done.seconds:5.1f} s {done.megabytes:4.0f} MB  {verdict}")
    sys.exit(failures)


if __name__ == "__main__":
    main()
