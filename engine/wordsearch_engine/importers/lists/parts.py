"""The parts of a file or a paste, each of which is read by itself."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordsearch_engine.importers.files.blocks import BULLET, HEADING, Block
from wordsearch_engine.importers.files.decoding import shorten_rules, tidy
from wordsearch_engine.importers.files.json_text import parse_json
from wordsearch_engine.importers.files.limits import check_length
from wordsearch_engine.importers.lists.choices import Skipped
from wordsearch_engine.importers.lists.cuts import as_declared
from wordsearch_engine.importers.lists.json_lists import json_sources
from wordsearch_engine.importers.lists.shapes import pair_of, share
from wordsearch_engine.importers.lists.source import Source
from wordsearch_engine.importers.lists.wording import bare
from wordsearch_engine.model.translation import tr

Part = Source | Skipped
_GRID = re.compile(r"(?:^ *+(?:[\w.][ ,;\t]){3,}+[\w.]?[ ,;\t]*+$\n?){3,}+", re.MULTILINE)
# A list copied from source code.
_ASSIGNMENT = re.compile(r"""(?:[\w :\[\]]{1,60}=)?\s*\[\s*(["'][^\[\]{}]*)\];?\s*""", re.DOTALL)
_FRONT_MATTER = re.compile(r"---\n([a-z][\w ]*:.*\n(?:.+\n){0,30}?)\n?---\n")
_MARKDOWN_TABLE = re.compile(r"(?m)^(.*+)\n(?=.*\|)[|: ]*+-[-|: ]*+(?:\n[^|\n]*+\|.*+)++")
_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|hoja|feuil(le)?|foglio|blad|planilha|лист) ?\d*", re.I)


def text_parts(text: str, expects_header: bool = False) -> Iterator[Part]:
    check_length(text)
    text = tidy(text)
    if (value := parse_json(re.sub(r"\A[\w ]{1,60}=", "", text))) is not None:
        yield from json_sources(value)
        return
    if assigned := _ASSIGNMENT.fullmatch(text):
        text = " ".join(assigned[1].split())
    if settings := _FRONT_MATTER.match(text):
        yield Skipped(" ".join(settings[1].split()), tr("a comment"))
        text = text[settings.end() :]
    text = shorten_rules(text)
    grids = _GRID.findall(text) if any(sign in text for sign in " ,;\t") else []
    for grid in grids:
        yield Skipped(grid.partition("\n")[0].strip() + " …", tr("a grid of letters"))
    text = _GRID.sub("\n", text) if grids else text
    for piece in _between_unlike_tables(text) if "|" in text else [text]:
        yield as_declared(Source.of_text(piece, expects_header=expects_header))


def _between_unlike_tables(text: str) -> list[str]:
    """Tables whose columns differ each need a reading of their own."""
    tables = pairwise(_MARKDOWN_TABLE.finditer(text))
    ends = [a.end() for a, b in tables if bare(a[1]) != bare(b[1])]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)])]


def block_parts(blocks: list[Block]) -> Iterator[Part]:
    """Paragraphs around a table are about it, and the last of them is its name."""
    has_table = any(b.is_table and len(b.rows) > 1 and not _is_grid(b) for b in blocks)
    name = ""
    for block in blocks:
        if _is_grid(block):
            yield Skipped(" ".join(block.rows[0]) + " …", tr("a grid of letters"))
        elif block.is_table:
            name = name if _UNNAMED_SHEET.fullmatch(block.name) else block.name or name
            yield Source.of_cells([list(map(shorten_rules, row)) for row in block.rows], name)
            name = ""
        elif has_table and not _hold_words(lines := _filled_lines(block)):
            yield from (Skipped(x.removeprefix(HEADING), tr("outside the table")) for x in lines)
            name = _last_name(lines)
        else:
            lines = _with_bold_terms([row[0] for row in block.rows], block.bold)
            yield from text_parts("\n".join(lines))


def _filled_lines(block: Block) -> list[str]:
    return [row[0] for row in block.rows if row[0].strip()]


def _last_name(lines: list[str]) -> str:
    names = [x for x in lines if x.startswith(HEADING) or re.fullmatch(r"[^._]{1,50}", x)]
    return names[-1].strip("#: ") if names else ""


def _with_bold_terms(lines: list[str], bold: list[str]) -> list[str]:
    """A glossary may have nothing but bold type to divide its terms from their meanings."""
    phrases, marked = set(bold), []
    for line in lines:
        words = line.removeprefix(BULLET).split(" ", 5)
        count = next((n for n in range(len(words) - 1, 0, -1) if " ".join(words[:n]) in phrases), 0)
        term, meaning = " ".join(words[:count]).rstrip(" -–—:="), " ".join(words[count:])
        marked.append(f"{term} – {meaning}" if term and meaning[:1].isalpha() else line)
    changed = sum(before != after for before, after in zip(lines, marked, strict=True))
    return marked if 2 * changed > sum(map(bool, lines)) else lines


def _hold_words(lines: list[str]) -> bool:
    if any(x.startswith("•") or (x.count(",") > 2 and not x.endswith(".")) for x in lines):
        return True
    return len(lines) > 3 and share(lines, lambda x: x.count(" ") < 2 or pair_of(x)) > 0.6


def _is_grid(block: Block) -> bool:
    is_sizeable = sum(sum(map(str.isalpha, row)) > 3 for row in block.rows) > 2
    return is_sizeable and all(len(x) < 2 or x.isdecimal() for row in block.rows for x in row)
