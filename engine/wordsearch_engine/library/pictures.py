"""The picture for each entry of a word list, and a search of the bundled drawings.

A picture is a bundled drawing, named by its emoji, or the bytes of a teacher's own PNG.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from wordsearch_engine.library.dictionary import in_dictionary
from wordsearch_engine.library.drawings import catalogue, drawing_for, drawing_svg, read_rows
from wordsearch_engine.library.meanings import Company
from wordsearch_engine.library.picture_words import (
    picture_languages,
    picture_words,
    plain,
    without_accents,
)
from wordsearch_engine.model.language import language_of
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.text import base_language

Picture = str | bytes

_EMOJI = r"(?=\p{Extended_Pictographic}|\p{Regional_Indicator}|[0-9#*]\ufe0f?\u20e3)(?![©®™])\X"
LATIN_LANGUAGES = ("en", "es", "fr", "de", "it", "pt", "nl")
_SCRIPT_SHARED_WITH = {
    "ar": ("ar", "fa"),
    "ru": ("ru", "uk"),
    "zh": ("zh", "ja"),
    "da": ("da", "no"),
    "sv": ("sv", "fi"),
}
_SURELY_ENGLISH = 0.85
_SWATCHES = frozenset("🔴🟠🟡🟢🔵🟣🟤⚫⚪🩷🩶")
# Besides those whose line art is the very same.
_ALIKE_IN_LINE = tuple(map(tuple, ("🍎🍏", "❤🖤🤍", "⬜⬛", "🔶🔷", "😟😕", "😮😲", "😠😡")))


def pictures_of(entries: Sequence[Entry], language: str = "") -> list[Picture | None]:
    """Each entry's picture. Give the whole list: with no language, its words decide which."""
    language = list_language(language, [entry.word for entry in entries])
    pictures = [_picture_alone(entry, language) for entry in entries]
    if language not in picture_languages():
        return pictures
    company = Company(
        [(entry.word, picture) for entry, picture in zip(entries, pictures, strict=True)], language
    )
    return [
        company.picture_for(entry.word, picture) if _is_found_by_word(entry) else picture
        for entry, picture in zip(entries, pictures, strict=True)
    ]


def _is_found_by_word(entry: Entry) -> bool:
    return entry.picture is None and not split_emoji(entry.word)[1]


def unclear_pictures(pictures: Sequence[Picture | None], *, colour: bool) -> list[bool]:
    """For each of a list's pictures, whether a pupil could not tell its word from it alone.

    That is one that looks like another in the list or, in line ink, shows only a colour.
    """
    looks = [
        picture if colour or not isinstance(picture, str) else _line_look(picture)
        for picture in pictures
    ]
    counts = Counter(looks)
    return [
        look is not None and (counts[look] > 1 or (not colour and picture in _SWATCHES))
        for picture, look in zip(pictures, looks, strict=True)
    ]


def _line_look(drawing: str) -> str:
    alike = next((group[0] for group in _ALIKE_IN_LINE if drawing in group), drawing)
    return drawing_svg(alike, colour=False)


def _picture_alone(entry: Entry, language: str) -> Picture | None:
    if entry.picture is None:
        return picture_for(entry.word, language)
    if isinstance(entry.picture, bytes):
        return entry.picture
    return drawing_for(entry.picture)


@lru_cache(maxsize=8192)
def picture_for(word: str, language: str = "en") -> str | None:
    """The drawing that a word names, or that was typed with it as an emoji."""
    word, typed = split_emoji(word)
    language = base_language(language)
    if typed or language not in picture_languages():
        return typed
    return picture_words(language).find(word)


def list_language(chosen: str, words: Sequence[str]) -> str:
    """The chosen language, or else the one in which the list's words name the most pictures."""
    return base_language(chosen) if chosen else _likeliest_language(tuple(words))


@lru_cache(maxsize=8)
def _likeliest_language(words: tuple[str, ...]) -> str:
    guess = language_of("", words)

    def named(language: str) -> int:
        return sum(picture_for(word, language) is not None for word in words)

    if 2 * named(guess) >= len(words):
        return guess
    # "Pain" and "chat" among English spellings do not make the list French.
    parts = [part for word in words for part in plain(word).split()]
    if sum(map(in_dictionary, parts)) >= _SURELY_ENGLISH * len(parts):
        return guess
    best = max(_SCRIPT_SHARED_WITH.get(guess, LATIN_LANGUAGES), key=named)
    return best if named(best) >= max(2 * named(guess), len(words) / 3) else guess


def split_emoji(text: str) -> tuple[str, str | None]:
    """The text without its emoji, and the first of them that has a drawing."""
    if text.isascii():
        return text, None
    import regex

    typed = regex.findall(_EMOJI, text)
    if not typed:
        return text, None
    drawings = filter(None, map(drawing_for, typed))
    return " ".join(regex.sub(_EMOJI, " ", text).split()), next(drawings, None)


def with_typed_picture(entry: Entry) -> Entry:
    """The entry with an emoji in its word, or as its whole clue, taken as its picture."""
    word, in_word = split_emoji(entry.word)
    if not word:
        return entry
    clue, in_clue = split_emoji(entry.clue)
    if clue or not in_clue:
        clue, in_clue = entry.clue, None
    return replace(entry, word=word, clue=clue, picture=in_word or in_clue or entry.picture)


def picture_name(emoji: str, language: str = "en") -> str:
    """What a drawing shows, as a screen reader should say it."""
    drawing = drawing_for(emoji) or emoji
    name = _names(_known(language)).get(drawing) or _names("en").get(drawing)
    return name or drawing.replace("🔟", "10").removesuffix("\u20e3")  # Unicode names no keycaps.


def search_pictures(query: str, language: str = "en") -> list[str]:
    """The drawings that suit a search in this language or in English, best first."""
    text, typed = split_emoji(query)
    wanted = without_accents(plain(text)).split()
    if not wanted:
        return [typed] if typed else [] if query.strip() else list(catalogue())
    languages = dict.fromkeys([_known(language), "en"])
    found = [typed, *(picture_for(text, code) for code in languages)]
    whole_words = [f" {word} " for word in wanted]
    beginnings = [f" {word}" for word in wanted]
    for parts in (whole_words, beginnings):
        for texts in zip(*map(_searchable, languages), strict=True):
            for by_drawing in texts:
                found += [e for e, words in by_drawing.items() if all(p in words for p in parts)]
    return [emoji for emoji in dict.fromkeys(found) if emoji]


def _known(language: str) -> str:
    language = base_language(language)
    return language if language in picture_languages() else "en"


@cache
def _names(language: str) -> dict[str, str]:
    return {emoji: name for emoji, name, _keywords in read_rows("names", f"{language}.tsv")}


@cache
def _searchable(language: str) -> tuple[dict[str, str], dict[str, str]]:
    """Each drawing's names, then its keywords, with a space before and after every word."""
    names = dict.fromkeys(catalogue(), " ")
    for word, emoji in picture_words(language).drawings.items():
        if emoji:
            names[emoji] += f"{without_accents(word)} "
    keywords = {
        emoji: f" {without_accents(plain(f'{name} {words}'))} "
        for emoji, name, words in read_rows("names", f"{language}.tsv")
    }
    return names, keywords
