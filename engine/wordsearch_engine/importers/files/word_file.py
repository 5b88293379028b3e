"""What a Word file shows on its pages."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wordsearch_engine.importers.files.blocks import (
    BULLET,
    HEADING,
    Block,
    BlockWriter,
    Cell,
    span,
)
from wordsearch_engine.importers.files.limits import MAX_NESTING
from wordsearch_engine.importers.files.xml_tree import parse_xml

# Deleted text, pronunciation guides, and the second copy that Word keeps of each text box.
_UNSEEN = {"del", "moveFrom", "rt", "Fallback", "pPr", "rPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading|(sub)?tit|t.?tulo|.?berschrift")
_LIST_STYLE = re.compile("list(bul|num)")
_Looks = dict[str, bool]
"""Whether text is bold ("b") or hidden ("vanish"), where that is said at all."""


def read_word_file(body: bytes, styles: bytes) -> list[Block]:
    reader = _Reader(_style_looks(parse_xml(styles)) if styles else {})
    reader.read_flow(parse_xml(body))
    return reader.writer.finish()


def _value(parent: Element | None, tag: str) -> str | None:
    element = None if parent is None else parent.find(tag)
    return None if element is None else element.get("val", "")


def _looks(properties: Element | None) -> _Looks:
    said = {name: _value(properties, name) for name in ("b", "vanish")}
    return {name: x not in ("0", "false", "off") for name, x in said.items() if x is not None}


def _style_looks(root: Element) -> dict[str | None, _Looks]:
    styles = {style.get("styleId", ""): style for style in root.iter("style")}
    resolved: dict[str | None, _Looks] = {}
    for name in styles:
        looks: _Looks = {}
        style = styles.get(name)
        for _ in range(MAX_NESTING):
            if style is None:
                break
            looks = _looks(style.find("rPr")) | looks
            style = styles.get(_value(style, "basedOn") or "")
        resolved[name] = looks
    return resolved


def _nearest(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost descendants with one of these tags."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and len(child):
            yield from _nearest(child, *tags)


class _Reader:
    def __init__(self, styles: dict[str | None, _Looks]) -> None:
        self.writer = BlockWriter()
        self._styles = styles

    def read_flow(self, parent: Element) -> None:
        for element in _nearest(parent, "p", "tbl"):
            if element.tag == "tbl":
                self._read_table(element)
            elif len(element):
                self._read_paragraph(element)
            else:
                self.writer.end_paragraph()

    def _read_paragraph(self, paragraph: Element) -> None:
        properties = paragraph.find("pPr")
        style = _value(properties, "pStyle") or ""
        boxes, has_hidden = [], False
        for run in _nearest(paragraph, "r"):
            own = run.find("rPr")
            inherited = self._styles.get(style, {}) | self._styles.get(_value(own, "rStyle"), {})
            looks = inherited | _looks(own)
            if looks.get("vanish"):
                has_hidden = True
                continue
            for part in _nearest(run, "t", "txbxContent", *_CHARACTERS):
                if part.tag == "txbxContent":
                    boxes.append(part)
                else:
                    text = _CHARACTERS.get(part.tag, part.text or "")
                    self.writer.write(text, looks.get("b", False))
        style = style.lower()
        is_listed = _value(properties, "numPr") is not None or _LIST_STYLE.match(style)
        marker = BULLET if is_listed else ""
        if _HEADING_STYLE.match(style):
            marker = HEADING
        if self.writer.has_text or not has_hidden:
            self.writer.end_paragraph(marker, style)
        for box in boxes:
            self.read_flow(box)

    def _read_table(self, table: Element) -> None:
        self.writer.begin_table()
        above: dict[int, Cell] = {}
        for row in _nearest(table, "tr"):
            properties = row.find("trPr")
            if any(_value(properties, tag) in ("", "1", "true") for tag in ("del", "hidden")):
                continue
            self.writer.begin_row()
            column = 0
            if (before := _value(properties, "gridBefore")) not in (None, "0"):
                column = self.writer.begin_cell(span(before)).across
            for cell in _nearest(row, "tc"):
                shape = cell.find("tcPr")
                across = span(_value(shape, "gridSpan"))
                if _value(shape, "vMerge") in ("", "continue") and column in above:
                    above[column].down += 1
                else:
                    above[column] = self.writer.begin_cell(across)
                    self.read_flow(cell)
                column += across
        self.writer.end_table()
