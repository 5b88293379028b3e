"""Lists typed freely: a word a line, runs of words, or words with their meanings."""

import re
from dataclasses import replace

from wordsearch_engine.importers.lists import wording
from wordsearch_engine.importers.lists.entries import BULLETS, add_item, unwrap
from wordsearch_engine.importers.lists.outline import PAIR, Kind, Line, outline, reason
from wordsearch_engine.importers.lists.reading import NO_COLUMN, Reading
from wordsearch_engine.importers.lists.wording import Role
from wordsearch_engine.model.translation import tr

_SEPARATOR = re.compile(
    rf"[,;|،؛、，；\t{BULLETS}](?![^()]{{0,80}}\)|(?<=\d,)0\d\d\b)|\s{{3,}}|\s·\s|"
    r"\s(?=\d{1,3}[.)]\s*[^\W\d])"
)
_TIGHT_PAIRS = (
    re.compile(r"(\w+(?: \w+)?) ?[-–](\S+ \S+ .+)"),
    re.compile(r"([A-Z]{3,}(?: [A-Z]{2,})*) ((?:A )?[A-Z]?[a-z]+ .+)"),
    re.compile(r"([a-z'’-]+)\.? ((?:[A-Z]\S*)(?: \S+){2,}[.?!])"),
    re.compile(r"([\w' -]+) /[^/]+/ (.+)"),
    re.compile(r"([A-Za-z][A-Za-z' -]{0,40}) ([\u0370-\u1dff\u3040-\ud7ff].*)"),
)
_GRAMMAR = wording.PART_OF_SPEECH.pattern
_GRAMMAR_PAIR = re.compile(rf"\s\({_GRAMMAR}\)\s+(?=\w)|\s(?:n|v|adj|adv)\.\s+(?=\w)", re.I)


def read_lines(reading: Reading, texts: list[str]) -> None:
    texts = _join_fields(reading, texts)
    if _read_alternating(reading, [text.strip() for text in texts if text.strip()]):
        return
    lines = outline(texts)
    _settle_column_name(reading, lines)
    items = [line for line in lines if line.kind is Kind.ITEM]
    _separate_tight_pairs(items)
    pairs = [_pair(line.text) for line in items]
    labelled = _are_labelled_runs([pair for pair in pairs if pair])
    spaced = _splits_on_spaces(
        reading, [line for line in items if _is_plain(line.text)], len(items)
    )
    for line in lines:
        if line.kind is not Kind.ITEM:
            reading.skip(line.typed, reason(line.kind))
            if line.kind in (Kind.HEADING, Kind.COMMENT):
                reading.begin_section(unwrap(line.text))
        elif line.text.isalpha():
            add_item(reading, line.text)
        elif pair := _pair(line.text):
            _add_pair(reading, *pair, labelled=labelled)
        else:
            _add_run(reading, line.text, spaced)
    if len(items) > 4 and items[0] is lines[0] and _may_be_title(items):
        reading.warn(
            tr("“{typed}” was kept as a word; remove it if it is a title.", typed=lines[0].text)
        )


def _join_fields(reading: Reading, texts: list[str]) -> list[str]:
    """Turn cards of "Word: cat", "Definition: a pet" and "Example: …" into a line each."""
    fields = [text.strip().partition(": ") for text in texts]
    roles = [wording.column_role(name) if rest else None for name, _, rest in fields]
    defined = [name for (name, _, _), role in zip(fields, roles, strict=True) if role is Role.CLUE]
    if len(defined) < 2 or len(set(defined)) > 1:
        return texts
    joined: list[str] = []
    for text, (_, _, rest), role in zip(texts, fields, roles, strict=True):
        if role is Role.CLUE and joined:
            joined[-1] += f" - {rest}"
        elif role in (Role.MAYBE_CLUE, Role.OTHER):
            reading.skip(text, reason(Kind.REMARK))
        elif text.strip():
            joined.append(rest if role is Role.WORD else text.strip())
    return joined


def _settle_column_name(reading: Reading, lines: list[Line]) -> None:
    """A first line such as "word" may name the list or belong to it; the teacher can say which."""
    if len(lines) < 3 or not (lines[0].typed.isalpha() and wording.is_list_name(lines[0].text)):
        return
    first, is_header = lines[0], reading.choices.has_header
    if is_header is None and first.kind is Kind.ITEM:
        is_header = reading.expects_header
        reading.assume(
            tr("“{typed}” was read as the column's name, not as a word.", typed=first.text)
            if is_header
            else tr("“{typed}” was kept as a word; remove it if it is a title.", typed=first.text)
        )
    first.kind = Kind.ITEM if is_header is False else Kind.HEADING
    reading.used = replace(reading.used, has_header=first.kind is Kind.HEADING)


def _read_alternating(reading: Reading, texts: list[str]) -> bool:
    """A word on one line and its definition on the next, as flash cards are copied."""
    words, clues = texts[::2], texts[1::2]
    if len(words) < 3 or len(words) != len(clues) or reading.choices.clue_column == NO_COLUMN:
        return False
    if any(clue.count(" ") < 2 or clue.count(",") > 2 for clue in clues):
        return False
    lines = outline(words)
    if any(line.kind is not Kind.ITEM or line.text.count(" ") > 1 for line in lines):
        return False
    for line, clue in zip(lines, clues, strict=True):
        add_item(reading, line.text, clue.lstrip("-–:• "))
    reading.warn(tr("Every second line was read as the clue to the word above it."))
    return True


def _separate_tight_pairs(items: list[Line]) -> None:
    """ "cat-a small pet", "cat The cat sat." and "cat 猫" are pairs in a list written so."""
    for pattern in _TIGHT_PAIRS:
        found = [(line, match) for line in items if (match := pattern.fullmatch(line.text))]
        found = [(line, match) for line, match in found if not PAIR.search(line.text)]
        if len(found) > 1 and len(found) >= 0.8 * len(items):
            for line, match in found:
                line.text = f"{match[1]} - {match[2]}"


def _pair(text: str) -> tuple[str, str] | None:
    """The two sides of "word - definition"."""
    if text.isalpha():
        return None
    match = PAIR.search(text) or _GRAMMAR_PAIR.search(text)
    if not match:
        return None
    word, clue = text[: match.start()].strip(), text[match.end() :].strip()
    if not word or word.count("(") > word.count(")") or len(_SEPARATOR.findall(word)) > 1:
        return None
    is_columns = match[0] == "\t" and ("\t" in clue or re.match(r"\d+[.)]", clue))
    is_chain = match[0].strip() in ("-", "–", "|") and all(
        " " not in part for part in clue.split(match[0])
    )
    return None if is_columns or (is_chain and match[0] in clue) else (word, clue)


def _are_labelled_runs(pairs: list[tuple[str, str]]) -> bool:
    """ "Fruit: apple, pear, plum" on every such line; definitions are less regular."""
    runs = [(label, _SEPARATOR.split(rest)) for label, rest in pairs]
    return all(
        label[0].isupper() and len(run) > 2 and all(len(item.split()) <= 2 for item in run)
        for label, run in runs
    )


def _add_pair(reading: Reading, word: str, clue: str, labelled: bool) -> None:
    is_label = wording.is_lesson_extra(word) and " " not in clue.partition(",")[0]
    is_heading = (
        is_label
        or wording.is_numbered_heading(word)
        or (
            (wording.speaks_of_words(word) or wording.is_list_name(word))
            and len(_SEPARATOR.findall(clue)) > 0
            and all(len(item.split()) <= 2 for item in _SEPARATOR.split(clue))
        )
    )
    if labelled or is_heading:
        reading.skip(word, reason(Kind.HEADING))
        reading.begin_section(unwrap(word))
        _add_run(reading, clue, spaced=not wording.is_phrase(clue))
    elif wording.column_role(word) is Role.WORD and (wording.column_role(clue) is Role.CLUE):
        reading.skip(f"{word} {clue}", tr("column names"))
    else:
        for part in _SEPARATOR.split(word):
            add_item(reading, part.strip(), clue)


def _is_plain(text: str) -> bool:
    return " " in text and not (_SEPARATOR.search(text) or _pair(text) or "(" in text)


def _splits_on_spaces(reading: Reading, plain: list[Line], total: int) -> bool:
    """Whether spaces divide entries throughout, rather than the words of a phrase."""
    if not plain:
        return False
    runs = sum(not line.is_marked and not wording.is_phrase(line.text) for line in plain)
    spaced = reading.choices.split_spaces
    if spaced is None:
        spaced = 2 * runs > total or (2 * runs == total == 2)
        longest = max(line.text.count(" ") + 1 for line in plain)
        all_long = len(plain) == total and all(line.text.count(" ") > 1 for line in plain)
        in_columns = total > 5 and len(plain) >= total - 1
        if spaced and longest < 8:
            reading.assume(tr("Spaces were read as dividing words; put commas between phrases."))
        elif not spaced and (all_long or in_columns) and not plain[0].is_marked:
            reading.assume(
                tr(
                    "“{typed}” was read as one phrase; put commas between separate words.",
                    typed=plain[0].text,
                )
            )
    reading.used = replace(reading.used, split_spaces=spaced)
    return spaced


def _add_run(reading: Reading, text: str, spaced: bool) -> None:
    if text.count("  ") > 1:
        text = re.sub(r"(?<![.)]) {2,}", "\t", text)
    parts = [part.strip() for part in _SEPARATOR.split(text) if part.strip()]
    if len(parts) == 1 and len(chain := re.split(r"\s[-–]\s", text)) > 2:
        parts = chain
    parts = [re.sub(r"""^\[(?=["'])|(?<=["'])\]$""", "", part) for part in parts]
    if len(parts) > 1:
        parts[0] = parts[0] if "]" in parts[0] else parts[0].removeprefix("[")
        last = parts[-1] if "[" in parts[-1] else parts[-1].removesuffix("]")
        last = last.removesuffix(".") if last.count(".") == 1 else last
        parts[-1] = re.sub(r"^(?:and|&) ", "", last)
    may_split = reading.choices.split_spaces is not False
    for part in parts:
        endless = may_split and part.count(" ") >= 7 and not wording.is_phrase(part)
        if (spaced and (len(parts) == 1 or reading.choices.split_spaces)) or endless:
            if not spaced:
                reading.assume(tr("“{typed}” was read as separate words.", typed=part[:80]))
            for word in part.split():
                add_item(reading, word)
        else:
            add_item(reading, part)


def _may_be_title(items: list[Line]) -> bool:
    first, *rest = (line.text for line in items)
    return " " in first and first[0].isupper() and all(text[:1].islower() for text in rest)
