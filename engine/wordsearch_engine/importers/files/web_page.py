"""What a web page shows, without its menus and scripts."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from wordsearch_engine.importers.files.blocks import BULLET, HEADING, Block, BlockWriter, span
from wordsearch_engine.importers.files.decoding import decode_text
from wordsearch_engine.importers.files.limits import MAX_LINES, check_length, too_large

_Attributes = dict[str, str | None]

_UNSEEN = {"script", "style", "title", "template", "noscript", "svg", "rt", "rp"}
_FURNITURE = {"nav", "footer", "aside", "button", "label", "select", "textarea"}
_MENUS = {"menu", "nav", "navbar", "navigation", "header", "footer", "sidebar", "breadcrumb"}
_EMPTY = {"br", "hr", "img", "input", "meta", "link", "col", "wbr", "area", "source", "base"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_GROUPS = {"ul", "ol", "dl", "pre", "hr", "section", "article", "blockquote"}
_BREAKS = {"p", "div", "li", "dt", "table", "tr", "td", "th", *_HEADINGS, *_GROUPS}
_CLOSED_BY_THEIR_LIKE = {"p", "li", "dt", "dd", "tr", "td", "th", "option"}
_HOLD_ONLY_CELLS = {"table", "thead", "tbody", "tfoot", "tr"}
_HIDDEN_STYLE = re.compile(r"display:none|visibility:hidden|mso-hide:all")
_WEIGHT = re.compile(r"(?<![\w-])font-weight:(\w+)")
_MOST_OPEN = 200


class _Open(NamedTuple):
    """An element that has begun, and what it passes on to the text within."""

    tag: str = ""
    is_hidden: bool = False
    is_bold: bool = False
    keeps_spaces: bool = False
    marker: str = ""
    is_menu: bool = False


def read_web_page(data: bytes) -> list[Block]:
    return _blocks(decode_text(data))


def bold_phrases(html: str) -> tuple[str, ...]:
    return tuple(phrase for block in _blocks(html) for phrase in block.bold)


def _blocks(html: str) -> list[Block]:
    check_length(html)
    if html.count("<") > MAX_LINES:
        raise too_large()
    reader = _Reader()
    # Word's conditional marks are not HTML, and some versions of the parser stop at them.
    reader.feed(re.sub(r"<!\[[^\]<>]*\]?>?", "", html))
    if not reader.rawdata.startswith("<"):  # What is left is text, not an unfinished tag.
        reader.close()
    return reader.writer.finish()


def _is_menu(tag: str, attributes: _Attributes) -> bool:
    if tag not in ("div", "ul"):
        return False
    names = " ".join(attributes.get(key) or "" for key in ("class", "id", "role"))
    return not _MENUS.isdisjoint(names.split())


def _hides(tag: str, attributes: _Attributes, style: str) -> bool:
    if tag in _UNSEEN or tag in _FURNITURE:
        return True
    return "hidden" in attributes or bool(_HIDDEN_STYLE.search(style))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.writer = BlockWriter()
        self._open = [_Open()]
        self._follows_space = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _CLOSED_BY_THEIR_LIKE and self._open[-1].tag == tag:
            self.handle_endtag(tag)
        if tag == "table" and self._open[-1].tag in _HOLD_ONLY_CELLS:
            self.handle_endtag(tag)  # As in a browser: the one before was never closed.
        attributes = dict(attrs)
        element = self._element(tag, attributes)
        if not element.is_hidden:
            self._begin(tag, attributes)
        if tag not in _EMPTY and len(self._open) < _MOST_OPEN:
            self._open.append(element)

    def _element(self, tag: str, attributes: _Attributes) -> _Open:
        parent = self._open[-1]
        style = (attributes.get("style") or "").replace(" ", "").lower()
        is_menu = parent.is_menu or _is_menu(tag, attributes)
        is_hidden = parent.is_hidden or _hides(tag, attributes, style) or (is_menu and tag == "a")
        is_bold = parent.is_bold or tag in ("b", "strong", "dfn")
        if weight := _WEIGHT.search(style):
            is_bold = weight[1] in ("bold", "bolder", "600", "700", "800", "900")
        marker = HEADING if tag in _HEADINGS else parent.marker
        if tag == "li":
            marker = f"  {marker}" if marker.endswith(BULLET) else BULLET
        keeps_spaces = parent.keeps_spaces or tag == "pre" or "white-space:pre" in style
        return _Open(tag, is_hidden, is_bold, keeps_spaces, marker, is_menu)

    def _begin(self, tag: str, attributes: _Attributes) -> None:
        if tag in _BREAKS:
            self._break()
        if tag == "br":
            self.writer.write("\n")
            self._follows_space = True
        elif tag == "dd" and self.writer.has_text:
            self.writer.write("– " if self._follows_space else " – ")
            self._follows_space = True
        elif tag == "table":
            self.writer.begin_table()
        elif tag == "tr" and self.writer.is_in_table:
            self.writer.begin_row()
        elif tag in ("td", "th") and self.writer.is_in_table:
            self.writer.begin_cell(span(attributes.get("colspan")), span(attributes.get("rowspan")))

    def handle_endtag(self, tag: str) -> None:
        if all(element.tag != tag for element in reversed(self._open)):
            return
        if tag in _BREAKS - {"dt"} and not self._open[-1].is_hidden:
            self._break()
        while (element := self._open.pop()).tag != tag:
            pass
        if element.is_hidden:
            return
        if tag == "table" and self.writer.is_in_table:
            self.writer.end_table()
        elif tag in _GROUPS and not self._open[-1].marker:
            self.writer.end_paragraph()

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.is_hidden:
            return
        if not element.keeps_spaces:
            data = re.sub(r"[ \t\n]+", " ", data)
            data = data.lstrip(" ") if self._follows_space else data
        if data:
            self.writer.write(data, element.is_bold)
            self._follows_space = data.endswith(" ")

    def _break(self) -> None:
        if not self._follows_space or self.writer.has_text:
            self.writer.end_paragraph(self._open[-1].marker)
        self._follows_space = True
