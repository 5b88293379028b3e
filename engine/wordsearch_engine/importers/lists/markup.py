"""What flash card programs and web pages leave in a text: tags, entities and sound files."""

import re

_BREAKS = re.compile(r"</?(?:br|p|li|[uo]l|div|hr|t[rd]|table|h\d)\b[^<>]*>", re.IGNORECASE)
_INLINE = (
    r"(?i)<(style|script|rt)\b[^<>]*>[^<>]*</\1>|(?<=\S)<!--[^<>]*-->|\[sound:[^\[\]]*\]|"
    r"</?(?:[abisu]|em|strong|span|font|su[bp]|small|big|img|audio|ruby|rb|code|mark|center|samp|"
    r"kbd|del|ins)(?:\s[^<>=]*=[^<>]*)?\s?/?>"
)
_MARKDOWN = re.compile(
    r"\*\*|~~|^==|==$|\[\[(?:[^\[\]|]*\|)?|\]\]|\\(?=[()_*#.+-])|"
    r"\[(?=[^\[\]]*\](?:\[|\(http|\([#./]))|\]\((?:http|[#./])[^()]*\)|\]\[[^\[\]]*\]"
)
_DEFINITION = re.compile(r"<dt>([^<]*)</dt>\s*<dd>([^<]*)</dd>|</?dl>")
"""Markdown has no glossaries of its own, so people write them in HTML."""
_FRONT_AGAIN = re.compile(r'(\t"?)[^\t]*<hr id="*answer"*>')
"""The back of an Anki card begins with its front."""
_ANY_MARKUP = re.compile(r"[<&*\[~=\\]")
_ENTITY = re.compile(r"&#?\w{2,8};")


def without_inline_tags(text: str) -> str:
    """Their colons and semicolons would pass for separators."""
    if not any(sign in text for sign in "<&["):
        return text
    text = _FRONT_AGAIN.sub(r"\1", text) if "<hr id" in text else text
    text = re.sub(_INLINE, "", text)
    text = _DEFINITION.sub(_on_one_line, text) if "<dt>" in text else text
    return _ENTITY.sub(_unless_sign, _BREAKS.sub("<br>", text))


def _on_one_line(definition: re.Match[str]) -> str:
    return " ".join(" – ".join(filter(None, definition.groups())).split())


def _unescaped(entity: re.Match[str]) -> str:
    import html

    return html.unescape(entity[0])


def _unless_sign(entity: re.Match[str]) -> str:
    letter = _unescaped(entity).replace("\xa0", " ")
    return letter if letter.isalpha() or letter in " '’" else entity[0]


def plain_lines(text: str) -> list[str]:
    """The lines that the markup shows."""
    text = _MARKDOWN.sub("", without_inline_tags(text))
    lines = (_ENTITY.sub(_unescaped, x).split() for x in text.split("<br>"))
    return [" ".join(words) for words in lines if words]


def plain(text: str) -> str:
    return " ".join(plain_lines(text) if _ANY_MARKUP.search(text) else text.split())
