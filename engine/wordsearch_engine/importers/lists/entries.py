"""From one item of a list, as it was typed, to its entries."""

import re

from wordsearch_engine.importers.lists.markup import plain, plain_lines
from wordsearch_engine.importers.lists.proposal import Proposal
from wordsearch_engine.importers.lists.wording import bare, is_part_of_speech
from wordsearch_engine.model.limits import MAX_SIDE
from wordsearch_engine.model.plain_format import unshield
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.translation import tr

BULLETS = "•◦▪▫■□●○‣⁃∙☐☑☒✓✔❑❏➢➤►▶★☆◆◇\uf0b7\uf0a7\uf0a8\uf0d8\uf0fc"
MARKER = re.compile(
    rf"(?:[-*+–—>·→]\s+(?:\[[ xX]?\]\s*)?|[{BULLETS}]\s*|\[[ xX]?\]\s*|_{{2,}}\s*|o\t|"
    r"\(?\d{1,4}(?:\.\)| ?[.):、])(?!\d)\s*|#\d{1,4}[.):]?\s+|\d{1,4}\s?[-–]\s+(?=\D))+"
)
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "„": "“", "`": "`", "*": "*", "_": "_"}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_BRACKET = re.compile(r"[(\[{（【]|[)\]}）】]|(?<=\s)(?:/\S[^/]*/|<[^<>]+>)(?!\S)")
_OPTIONAL = re.compile(r"\(-?([^\W\d_]{1,6})-?\)")
_ENDINGS = (
    r"(?<=\w{3})/(?:-\S+|a|e|s|as|os|es|ne|le|se|ve|innen)$|(?<=er)/in$|"
    r'(?:, ?[-–¨"][^\s,]{0,6})+(?:,? [mfn]\.?)?$|'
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


def with_verbs_joined(text: str, count: int = 0) -> str:
    return re.sub(_SEPARABLE, r"\1\2", text, count=count) if re.search("[/|·]", text) else text


def unwrap(text: str) -> str:
    """Text without the quotes, emphasis or answer line around it."""
    text = re.sub(r"_{2,}", "", plain(text)).strip()
    if len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]:
        text = text[1:-1]
    return unshield(text.strip())


def add_item(out: Proposal, text: str, clue: str = "") -> None:
    """Add what one item stands for: "busy/business" and "accident(ally)" are two words each."""
    clue = _unquoted(plain(clue)) if clue else ""
    if text.isalpha() and len(text) <= MAX_SIDE:
        out.add(Entry(text, clue))
        return
    text, clue = _sides_of_card(out, text, clue)
    if not (text := text.strip()):
        return
    marker = MARKER.match(text)
    word = unwrap(text[marker.end() if marker else 0 :]).strip("*,; ")
    word = re.sub(r"^OR (?=[a-z])", "", word)  # Spelling bee lists give variants so.
    if len(word) <= 10 * MAX_SIDE:
        word, clue = _without_notes(out, word, clue)
    if problem := _problem(word):
        out.skip(f"{text} {clue}", problem, is_lost=True)
        out.failures += 1
        return
    word = with_verbs_joined(word)
    forms = [form for part in _alternatives(word) for form in _short_and_long(part)]
    if len(forms) > 1:
        out.warnings.append(
            tr("“{typed}” was read as {words}.", typed=word, words=", ".join(forms))
        )
    for form in forms:
        out.add(Entry(form, clue))


def _unquoted(clue: str) -> str:
    is_wrapped = len(clue) > 2 and clue[0] in '"“(' and clue[-1] in '"”)'
    return clue[1:-1] if is_wrapped and _QUOTES.get(clue[0], ")") not in clue[1:-1] else clue


def _sides_of_card(out: Proposal, front: str, back: str) -> tuple[str, str]:
    """A flash card's front may be a sentence with a gap, or have an example below its word."""
    if cloze := _CLOZE.search(front):
        return cloze[1], plain(_CLOZE.sub("____", front))
    if back and "<" in front and (lines := plain_lines(front)):
        for line in lines[1:]:
            out.skip(line, tr("a note on “{word}”", word=lines[0]))
        return lines[0], back
    return front, back


def _problem(word: str) -> str:
    letters = sum(map(str.isalnum, word))
    if re.match(r"https?://|www\.|\S+@\S+\.\w+$", word[:200]):
        return tr("a web address")
    if letters > MAX_SIDE or len(word) > 10 * MAX_SIDE:
        return tr("too long for any grid")
    return "" if letters else tr("no letters")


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


def _without_notes(out: Proposal, word: str, clue: str) -> tuple[str, str]:
    """A bracket after a word is its clue, unless it has one or the bracket is grammar."""
    notes, rest = _asides(word), word
    for note in notes:
        rest = rest.replace(note, "", 1)
    rest = " ".join(rest.split())
    if not any(map(str.isalnum, rest)):
        return (word[1:-1].strip() if notes == [word] else word), clue
    if notes and not clue and word.endswith(notes[-1]) and word[-1] in ")]）":
        inside = notes[-1][1:-1].strip()
        if inside and not is_part_of_speech(inside):
            clue = inside
            notes.pop()
    if ending := ending_of(rest):
        rest = rest.removesuffix(ending)
        notes.insert(0, ending.strip(", "))
    for note in notes:
        out.skip(note, tr("a note on “{word}”", word=rest))
    return rest, clue


def ending_of(word: str) -> str:
    """The plural, the feminine or the past tenses that a dictionary gives after a word."""
    first, *forms = word.split(", ")
    stem = bare(first.rpartition(" ")[2])[:2] if forms else ""
    if forms and all(len(x) < 3 or (" " not in x and bare(x).startswith(stem)) for x in forms):
        return word[len(first) :]
    ending = re.search(_ENDINGS, word)
    return ending[0] if ending else ""


def _alternatives(word: str) -> list[str]:
    parts = [part.strip() for part in word.split("/")]
    if not all(any(map(str.isalpha, part)) for part in parts):
        return [word]
    # In "el/la estudiante" the slash divides only the first word.
    alike = len({part.count(" ") for part in parts[len(parts) > 2 :]}) == 1
    return parts if alike or "/ " in word else [word]


def _short_and_long(word: str) -> list[str]:
    short = _OPTIONAL.sub("", word).strip()
    if short == word or not any(map(str.isalnum, short)):
        return [word]
    return [short, _OPTIONAL.sub(r"\1", word)]
