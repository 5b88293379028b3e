"""From one cell of a list, as it was typed, to its words."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordsearch_engine.importers.lists.markup import plain, without_italics
from wordsearch_engine.importers.lists.wording import bare, is_part_of_speech
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.plain_format import unshield
from wordsearch_engine.model.translation import tr

BULLETS = "•◦▪▫■□●○‣⁃∙☐☑☒✓✔❑❏➢➤►▶★☆◆◇\uf0b7\uf0a7\uf0a8\uf0d8\uf0fc"
MARKER = re.compile(
    rf"(?:[-*+–—>·→]\s+(?:\[[ xX]?\]\s*)?|[{BULLETS}]\s*|\[[ xX]?\]\s*|_{{2,}}\s*|o\t|"
    r"\(?\d{1,4}(?:\.\)| ?[.):、])(?!\d)\s*|#\d{1,4}[.):]?\s+|\d{1,4}\s?[-–]\s+(?=\D))+"
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "„": "“", "`": "`", "*": "*", "_": "_"}
_READING = re.compile(r"[\u3400-\u9fff][\u3040-\u30ff]* ?[(\[（【][^()（）]+[)\]）】]$")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_BRACKET = re.compile(r"[(\[{（【]|[)\]}）】]|(?<=\s)(?:/\S[^/]*/|<[^<>]+>)(?!\S)")
_OPTIONAL = re.compile(r"\(-?([^\W\d_]{1,6})-?\)")
GENDERS = re.compile(
    r"(?<=\w{3})(?:/(?:-\w+|a|e|s|as|os|es|ne|le|se|ve|innen)|\((?:a|e|ne|le|in|innen)\))"
    r"(?!\w| \w+ \w)|"
    r"(?<=er)/in\b|^(?:el/la|le/la|un/une|un/una|der/die|il/la|o/a) "
)
"""These stay as they were typed. The generator hides the first form."""
_ENDINGS = (
    r"(?<=\w{3})/-[¨\"]\S*$|"
    r'(?:, ?[-–¨"][^\s,/]{0,6}(?: ?/ ?[^\s,]+)?)+(?:,? [mfn]\.?)?$|(?<=\w),? [Pp]l$|'
    r", ?(?:er \w.*|die \w+|pl\.? \w+|(?:[^,]{2,30}, )?(?:ist|hat) [^,]+)$|"
    r"(?<=\w),? (?:n|v|vt|vi|adj|adv|prep|conj|pron|m|f|pl|Adj|Adv)\.$"
)
# German and Dutch verbs are listed with their prefix set off: auf/stehen.
_SEPARABLE = (
    r"(?i)\b(ab|an|auf|aus|bei|bereit|staub|kaputt|schwarz|wahr|da(?:r|bei|zu)?|durch|"
    r"ein|entgegen|fern|fest|fort|frei|heim|her\w*|hin\w*|"
    r"hoch|kennen|leid|los|mit|nach|nieder|rad|raus|rein|spazieren|statt|teil|über|um|unter|"
    r"vor\w*|weg|weh|weiter|wieder|zu|zurück|zusammen|aan|af|mee|op|terug|uit) ?[/|·] ?"
    r"(?!\1|neben|gegen|unten|oben|hinten|zwischen|open)"
    r"((?-i:[a-zäöüß]{2,}(?:en|ln|rn|aan))|tun|sein)\b"
)


class Item(NamedTuple):
    word: str
    """Without its marker, its brackets and its ending."""
    clue: str
    notes: tuple[str, ...] = ()
    """What was taken off it."""

    @property
    def forms(self) -> list[str]:
        """ "busy/business" and "accident(ally)" are two words each."""
        if ("/" not in self.word and "(" not in self.word) or GENDERS.search(self.word):
            return [self.word]
        return [form for part in _alternatives(self.word) for form in _short_and_long(part)]

    @property
    def problem(self) -> str:
        letters = sum(map(str.isalnum, self.word))
        if re.match(r"https?://|www\.|\S+@\S+\.\w+$", self.word[:200]):
            return tr("a web address")
        if letters > MAX_SIDE or len(self.word) > 10 * MAX_SIDE:
            return tr("too long for any grid")
        return "" if letters else tr("no letters")


def with_verbs_joined(text: str, count: int = 0) -> str:
    return re.sub(_SEPARABLE, r"\1\2", text, count=count) if re.search("[/|·]", text) else text


def unwrap(text: str) -> str:
    """Text without the quotes, emphasis or answer line around it."""
    text = re.sub(r"_{2,}", "", plain(text)).strip()
    if len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]:
        text = text[1:-1]
    return unshield(text.strip())


def item_of(text: str, clue: str = "") -> Item:
    """A bracket after a word is its clue, unless it has one or the bracket is grammar."""
    clue = _unquoted(without_italics(plain(clue)).rstrip(";, ")) if clue else ""
    if text.isalpha():
        return Item(text, clue)
    if cloze := _CLOZE.search(text):
        return Item(cloze[1], plain(_CLOZE.sub("____", text)))
    word, bracket, notes = _parts_of(text, bool(clue))
    if bracket and clue and not _READING.search(text):
        return Item(word, clue, (*notes, f"({bracket})"))
    return Item(word, f"{clue} ({bracket})" if clue and bracket else clue or bracket, notes)


def _unquoted(clue: str) -> str:
    is_wrapped = len(clue) > 2 and clue[0] in '"“(' and clue[-1] in '"”)'
    is_whole = is_wrapped and _QUOTES.get(clue[0], ")") not in clue[1:-1]
    return unshield(clue[1:-1] if is_whole else clue)


@lru_cache(maxsize=4096)
def _parts_of(text: str, has_clue: bool) -> Item:
    marker = MARKER.match(text)
    typed = unwrap(text[marker.end() if marker else 0 :]).strip("*,; ")
    typed = re.sub(r"^OR (?=[a-z])", "", typed)  # Spelling bee lists give variants so.
    if len(typed) > 10 * MAX_SIDE:
        return Item(typed, "")
    notes, word, bracket = _asides(typed), typed, ""
    for note in notes:
        word = word.replace(note, "", 1)
    word = " ".join(word.split())
    if not any(map(str.isalnum, word)):
        return Item(typed[1:-1].strip() if notes == [typed] else typed, "")
    is_last = notes and typed.endswith(notes[-1]) and typed[-1] in ")]）】"
    if is_last and not is_part_of_speech(notes[-1][1:-1].strip()):
        bracket = notes.pop()[1:-1].strip()
    if ending := _ending_of(word, has_clue):
        word = word.removesuffix(ending)
        notes.insert(0, ending.strip(", "))
    return Item(with_verbs_joined(word), bracket, tuple(notes))


def _asides(word: str) -> list[str]:
    """The outermost brackets and phonetics, but not the letters that "ami(e)" may have."""
    spans, start, depth = [], 0, 0
    for sign in _BRACKET.finditer(word):
        start = start if depth else sign.start()
        if sign[0] in "([{（【":
            depth += 1
        elif len(sign[0]) == 1 and depth > 1:
            depth -= 1
        elif depth == (len(sign[0]) == 1):  # The last closing bracket, or phonetics outside any.
            spans.append((start, sign.end()))
            depth = 0
    if depth and start:
        spans.append((start, len(word)))
    asides = []
    for start, end in spans:
        is_joined = word[start - 1 : start].isalpha() or word[end : end + 1].isalpha()
        letters = _OPTIONAL.fullmatch(word[start:end])
        if not (is_joined and letters and not is_part_of_speech(letters[1])):
            asides.append(word[start:end])
    return asides


def _ending_of(word: str, has_clue: bool) -> str:
    """The plural, the feminine or the past tenses that a dictionary gives after a word."""
    first, *forms = word.split(", ")
    stem = bare(first.rpartition(" ")[2])[:2] if forms else ""
    if (
        has_clue
        and forms
        and all(len(x) < 3 or (" " not in x and bare(x).startswith(stem)) for x in forms)
    ):
        return word[len(first) :]
    ending = re.search(_ENDINGS, word)
    return ending[0] if ending else ""


def _alternatives(word: str) -> list[str]:
    parts = [part.strip() for part in word.split("/")]
    if not all(any(map(str.isalpha, part)) for part in parts):
        return [word]
    # In "his/her coat" the slash divides only the first word.
    alike = len({part.count(" ") for part in parts[len(parts) > 2 :]}) == 1
    return parts if alike or "/ " in word else [word]


def _short_and_long(word: str) -> list[str]:
    short = _OPTIONAL.sub("", word).strip()
    if short == word or not any(map(str.isalnum, short)):
        return [word]
    return [short, _OPTIONAL.sub(r"\1", word)]
