"""From words as people spell them to the letters that cells hold."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

Letters = tuple[str, ...]

APOSTROPHE = "'"
"""What a cell holds for an apostrophe, however it was typed."""

_FIRST_MARK = "\u0300"
_ONE_APOSTROPHE = str.maketrans(dict.fromkeys("’‘ʼ´`", APOSTROPHE))
_DOTTED_I_LANGUAGES = {"tr", "az"}
_RIGHT_TO_LEFT_SCRIPTS = {"HEBREW", "ARABIC", "SYRIAC", "THAANA", "NKO"}
# Elsewhere a mark is a vowel or a different consonant, not an accent.
_ACCENTED_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC"}
_STROKED = str.maketrans("ŁłØøĐđĦħ", "LlOoDdHh")
# Letters in their own right, which "strip accents" leaves alone.
_OWN_LETTERS = {"es": "ñ", "sv": "åäö", "fi": "åäö", "da": "åø", "no": "åø", "nb": "åø"}
_ALWAYS_OWN_LETTERS = "йїўѓќ"
_SAME_LETTER = str.maketrans("ךםןףץς", "כמנפצσ")
# Unicode calls these letters, but they are apostrophes and a stretching stroke.
_NOT_LETTERS = {"ʼ", "ʹ", "ـ"}


def graphemes(text: str) -> list[str]:
    """Split text into what a reader sees as single characters, accents composed."""
    if text.isascii():
        return list(text)
    if max(text) < _FIRST_MARK and "\r" not in text:  # Most Latin text, without a slow import.
        return list(text)
    import regex

    # Unicode leaves some Burmese and Thai vowel signs outside their clusters; a cell must not.
    return regex.findall(r"\X(?:(?<![\r\n\t])(?=\p{M})\X)*", unicodedata.normalize("NFC", text))


def is_letter(grapheme: str) -> bool:
    """Whether a cell can hold this. Digits count."""
    return grapheme[:1].isalnum() and grapheme not in _NOT_LETTERS


def base_language(language: str) -> str:
    return language.replace("_", "-").partition("-")[0].lower()


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    """The first word of the letter's Unicode name: LATIN, CYRILLIC, DIGIT, CJK and so on."""
    return unicodedata.name(letter[0], "UNKNOWN").split()[0]


def is_right_to_left(words: Iterable[str]) -> bool:
    foreign = "".join([word for word in words if not word.isascii()])
    leftwards = [script_of(x) in _RIGHT_TO_LEFT_SCRIPTS for x in foreign if x.isalpha()]
    return 2 * sum(leftwards) > len(leftwards)


def upper(text: str, language: str = "") -> str:
    if base_language(language) in _DOTTED_I_LANGUAGES:
        text = text.replace("i", "İ")
    if text.isascii():
        return text.upper()
    return "".join(map(_capital, graphemes(text)))


def _capital(letter: str) -> str:
    script = script_of(letter)
    if script == "GEORGIAN":  # Unicode's Georgian capitals are for headings only.
        return letter
    if script == "GREEK":  # Greek capitals drop the stress mark.
        letter = unicodedata.normalize("NFD", letter).replace("\u0301", "")
    return unicodedata.normalize("NFC", letter.upper())


def lower(text: str, language: str = "") -> str:
    if base_language(language) in _DOTTED_I_LANGUAGES:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text).replace("İ", "i").lower()


def without_accent(letter: str) -> str:
    if letter.isascii() or script_of(letter) not in _ACCENTED_SCRIPTS:
        return letter
    return unicodedata.normalize("NFD", letter)[0].translate(_STROKED)


def _plain_form(text: str) -> str:
    """Ligatures and full-width letters arrive in text pasted from PDFs."""
    return unicodedata.normalize("NFKC", text) if text >= "\ufb00" else text


@lru_cache(maxsize=4096)
def letters_of(
    word: str,
    language: str = "",
    *,
    keep_accents: bool = True,
    lower_case: bool = False,
    keep_apostrophes: bool = False,
) -> Letters:
    """The cells that spell `word`: spaces and punctuation go, and ß becomes SS in capitals."""
    if keep_apostrophes:
        first, *rest = (
            letters_of(part, language, keep_accents=keep_accents, lower_case=lower_case)
            for part in word.translate(_ONE_APOSTROPHE).split(APOSTROPHE)
        )
        cells = (*first, *(cell for part in rest for cell in (APOSTROPHE, *part)))
        return cells if first or any(rest) else ()
    if not word.isascii():
        word = "".join(
            _plain_form(character)
            for character in word
            if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
        )
    cased = lower(word, language) if lower_case else upper(word, language)
    if cased.isascii() and cased.isalnum():  # Nearly all, and far quicker.
        return tuple(cased)
    letters = [letter for letter in graphemes(cased) if is_letter(letter)]
    if keep_accents:
        return tuple(letters)
    own = _ALWAYS_OWN_LETTERS + _OWN_LETTERS.get(base_language(language), "")
    return tuple(letter if letter.lower() in own else without_accent(letter) for letter in letters)


@lru_cache(maxsize=8192)
def fold(letter: str, language: str = "") -> str:
    """A key that is equal for two cells holding the same letter, in either case or form."""
    folded = lower(_plain_form(letter), language)
    if script_of(folded) == "GREEK":
        folded = without_accent(folded)
    if base_language(language) not in _DOTTED_I_LANGUAGES:
        folded = folded.replace("ı", "i")
    return folded.translate(_SAME_LETTER).translate(_ONE_APOSTROPHE)


@lru_cache(maxsize=8192)
def fold_loosely(letter: str, language: str = "") -> str:
    """Like `fold`, and blind to accents too."""
    return without_accent(fold(letter, language))


def word_key(word: str, language: str = "") -> str:
    """A key that is equal for two spellings that fill the same cells."""
    return "".join(fold(letter, language) for letter in letters_of(word, language))
