"""What other programs leave in a text: tags, entities, sound files and garbled letters."""

import re
from contextlib import suppress

BREAK = "\u2028"
"""A new line inside a cell, while the cell is still part of a line of text."""
_QUOTE = "\uff02"
"""Stands in for &quot; until the cells are divided."""
_IS_HTML = r"\S</\w+>|<!--|<\w+ [\w-]+=|\S<br|<br ?/?>\S|#html:true|&#?\w{2,8};|\[sound:"
_BREAKS = r"(?i)</?(?:br|p|li|[uo]l|div|hr|t[rd]|table|h\d)\b[^<>]*>"
_INLINE = (
    r"(?i)<(style|script|rt)\b[^<>]*>[^<>]*</\1>|\[sound:[^\[\]]*\]|</?dl>|"
    r"</?(?:[abisu]|em|strong|span|font|su[bp]|small|big|img|audio|ruby|rb|code|mark|center|samp|"
    r"kbd|del|ins)(?:\s[^<>=]*=[^<>]*)?\s?/?>|<!--[^<>]*-->"
)
_DEFINITION = r"<dt>([^<]*)</dt>\s*<dd>([^<]*)</dd>"
"""Markdown has no glossaries of its own, so people write them in HTML."""
_FRONT_AGAIN = r'(\t"?)[^\t]*<hr id="*answer"*>'
"""The back of an Anki card begins with its front."""
_ITALICS = re.compile(r"(?<![\w*])([_*])([^\W_][^_*]{0,80})(?<! )\1(?![\w*])")
_MARKDOWN = re.compile(
    r"\*\*|~~|^==|==$|\[\[(?:[^\[\]|]*\|)?|\]\]|\\(?=[()_*#.+-])|"
    r"\[(?=[^\[\]]*\](?:\[|\([^()\s]*[#./]))|\]\([^()\s]*[#./][^()\s]*\)|\]\[[^\[\]]*\]"
)


def without_html(text: str) -> str:
    """A lone "<p>" is only a clue about HTML, so nothing goes unless the text is plainly markup."""
    if not any(sign in text for sign in "<&[") or not re.search(_IS_HTML, text):
        return text
    import html

    text = re.sub(_FRONT_AGAIN, r"\1", text) if "<hr id" in text else text
    text = re.sub(_INLINE, "", text)
    text = re.sub(_DEFINITION, lambda pair: " ".join(f"{pair[1]} – {pair[2]}".split()), text)
    text = re.sub(_BREAKS, BREAK, text).replace("&quot;", _QUOTE)
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), text)


def ungarbled(text: str) -> str:
    """A spreadsheet that opens UTF-8 as Windows-1252 saves "cafÃ©" for good."""
    if "Ã" in text or "â€" in text:
        with suppress(UnicodeError):
            return text.encode("cp1252").decode()
    return text


def without_italics(text: str) -> str:
    return _ITALICS.sub(r"\2", text)


def plain(text: str) -> str:
    return " ".join(_MARKDOWN.sub("", text).replace(_QUOTE, '"').split())
