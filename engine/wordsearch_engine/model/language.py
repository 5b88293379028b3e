from collections import Counter
from collections.abc import Iterable

from wordsearch_engine.model.text import base_language, script_of

_BY_SCRIPT = {
    "ARABIC": "ar",
    "CJK": "zh",
    "CYRILLIC": "ru",
    "DEVANAGARI": "hi",
    "GREEK": "el",
    "HANGUL": "ko",
    "HEBREW": "he",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "THAI": "th",
}


def language_of(chosen: str, words: Iterable[str]) -> str:
    """The chosen language, or else the commonest one for the words' script."""
    if chosen:
        return base_language(chosen)
    guesses = Counter(_BY_SCRIPT.get(script_of(word), "en") for word in words if word)
    return guesses.most_common(1)[0][0] if guesses else "en"
