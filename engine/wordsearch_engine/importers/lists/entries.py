"""From one item of a list, as it was typed, to its entries."""

import html
import re

from wordsearch_engine.importers.lists.reading import Reading
from wordsearch_engine.importers.lists.wording import PART_OF_SPEECH
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.plain_format import unshield
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr

BULLETS = "•◦▪▫■□●○‣⁃∙☐☑☒✓✔❑❏➢➤►▶★☆◆◇\uf0b7\uf0a7\uf0a8\uf0d8\uf0fc"
MARKER = re.compile(
    rf"(?:[-*+–—>·→]\s+(?:\[[ xX]?\]\s*)?|[{BULLETS}]\s*|\[[ xX]?\]\s*|_{{2,}}\s*|o\t|"
    r"\(?\d{1,4}(?:\.\)|[.):、])(?!\d)\s*|#\d{1,4}[.):]?\s+|\d{1,4}\s?[-–]\s+(?=\D))+"
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "„": "“", "`": "`"}
_ASIDE = re.compile(r"(?:^|(?<=[\s.?!]))[(\[]([^()\[\]]*)[)\]](?![^\W\d])|（([^（）]*)）")
_OPTIONAL = re.compile(r"\(-?([^\W\d_]+)-?\)")
_ENDINGS = re.compile(r"(?<=\w{3})/(?:-\w+|a|e|s|as|os|es|ne|le|se|ve|innen)$|(?<=er)/in$")


def _without_markup(text: str) -> str:
    """Flash card exports and web pages leave simple tags and entities behind."""
    text = re.sub(
        r"</?(?:b|i|u|em|strong|span)>", "", re.sub(r"</?(?:br|p|li|div) ?/?>", " ", text)
    )
    return " ".join(re.sub(r"&#?\w{2,8};", lambda m: html.unescape(m[0]), text).split())


def unwrap(text: str) -> str:
    """Text without the quotes, emphasis or answer line around it."""
    text = re.sub(r"\*\*|_{2,}", "", _without_markup(text)).strip()
    if len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]:
        text = text[1:-1]
    return unshield(text.strip())


def add_item(reading: Reading, text: str, clue: str = "") -> None:
    """Add what one item stands for: "busy/business" and "accident(ally)" are two words each."""
    clue = _without_markup(clue) if clue else ""
    if text.isalpha() and len(text) <= MAX_SIDE:
        reading.add(Entry(text, clue))
        return
    if not text.strip():
        return
    if sum(map(str.isalnum, text)) > MAX_SIDE or len(text) > 10 * MAX_SIDE:
        reading.skip(text, tr("too long for any grid"))
        return
    if re.match(r"\s*(https?://|www\.)", text):
        reading.skip(text, tr("a web address"))
        return
    marker = MARKER.match(text.strip())
    word = unwrap(text.strip()[marker.end() if marker else 0 :]).strip("*,; ")
    word = re.sub(r"^OR (?=[a-z])", "", word)  # Spelling bee lists give variants so.
    word, clue = _without_asides(reading, word, clue)
    if not any(map(str.isalnum, word)):
        reading.skip(f"{text} {clue}", tr("no letters"))
        return
    if ending := _ENDINGS.search(word):
        reading.skip(ending[0], tr("another ending of “{word}”", word=word[: ending.start()]))
        word = word[: ending.start()]
    forms = [form for part in _alternatives(word) for form in _short_and_long(part)]
    if len(forms) > 1:
        reading.warn(tr("“{typed}” was read as {words}.", typed=word, words=", ".join(forms)))
    for form in forms:
        reading.add(Entry(form, clue))


def _without_asides(reading: Reading, word: str, clue: str) -> tuple[str, str]:
    """A bracket after a word is its clue, unless it has one or the bracket is grammar."""
    rest = " ".join(_ASIDE.sub(" ", word).split())
    if not any(map(str.isalnum, rest)):
        return (word[1:-1].strip() if _ASIDE.fullmatch(word) else word), clue
    for aside in _ASIDE.finditer(word):
        inside = (aside[1] or aside[2] or "").strip()
        if not clue and aside.end() == len(word) and not PART_OF_SPEECH.fullmatch(inside):
            clue = inside
        else:
            reading.skip(aside[0], tr("a note on “{word}”", word=rest))
    return rest, clue


def _alternatives(word: str) -> list[str]:
    parts = [part.strip() for part in word.split("/")]
    if not all(any(map(str.isalpha, part)) for part in parts):
        return [word]
    # In "el/la estudiante" the slash divides only the first word.
    alike = len({part.count(" ") for part in parts}) == 1
    return parts if alike or " / " in word else [word]


def _short_and_long(word: str) -> list[str]:
    short = _OPTIONAL.sub("", word).strip()
    if short == word or not any(map(str.isalnum, short)):
        return [word]
    return [short, _OPTIONAL.sub(r"\1", word)]
