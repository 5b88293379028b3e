"""How a listed word differs from what is hidden: "der Bär" may be in the grid as BAER.

These tables decide grids, so an edit to one needs a new algorithm.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from wordsearch_engine.model.text import base_language, letters_of

# An underscore is a space within one article.
_ARTICLES = {
    "ca": "el la els les l' un una uns unes",
    "cy": "y yr",
    "da": "en et",
    "de": "der die das den dem des ein eine einen einem einer",
    "el": "ο η το οι τα ένας μια μία ένα",
    "en": "the a an",
    "eo": "la",
    "es": "el la los las lo un una unos unas",
    "fr": "le la les l' un une des du de_la de_l'",
    "ga": "an na",
    "hu": "a az egy",
    "it": "il lo la i gli le l' un uno una un'",
    "nb": "en ei et",
    "nl": "de het een 't",
    "nn": "ein ei eit",
    "no": "en ei et",
    "pt": "o a os as um uma uns umas",
    "ro": "un o niște",
    "sv": "en ett",
}
_SPELLED_OUT = str.maketrans(
    {"Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "ẞ": "SS"}
)
_SHORTEST_WORD = 2
_ENDING = "a|as|o|os|ra|e|es|s|x|ne|le|te|se|sse|ve|ère|euse|rice|trice|in|innen"
_SECOND_ENDING = re.compile(
    rf"(?<=[^\W\d_]{{3}})(?:/-?(?:{_ENDING})\b|\(-?(?:{_ENDING})\))", re.IGNORECASE
)
_SECOND_ARTICLE = re.compile(
    r"^(el|los|un|le|il|o|um|der|ein)/(?:las?|una|une|a|uma|die|eine)(?= )", re.IGNORECASE
)


@dataclass(frozen=True)
class WordForm:
    skip_articles: bool = False
    spell_out_umlauts: bool = False
    language: str = ""
    """Whose articles to skip. Empty means anyone's: "el sol" has no accent to guess from."""
    keep_apostrophes: bool = False
    """Whether `letters_of` is to give each a cell."""

    def of(self, word: str) -> str:
        """The part of a listed word that is hidden, as it is spelled there."""
        if self.skip_articles:
            word = without_article(word, self.language)
        return spelled_out(word) if self.spell_out_umlauts else word


AS_TYPED = WordForm()


def spelled_out(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_SPELLED_OUT)


def first_form(word: str) -> str:
    """Of a word that is listed for both genders: "el/la novio/a" gives "el novio"."""
    return _SECOND_ARTICLE.sub(r"\1", _SECOND_ENDING.sub("", word))


def without_article(word: str, language: str = "") -> str:
    """Takes "el sol", "l'eau", "el/la guía", "(the) sun", "Hund, der" and "Hund (der)"."""
    if word.isalpha() or (word.startswith("I ") and not language):  # English, not Italian.
        return word
    for pattern in _article_patterns(base_language(language)):
        rest, count = pattern.subn("", unicodedata.normalize("NFC", word), count=1)
        if count and len(letters_of(rest)) >= _SHORTEST_WORD:
            return rest
    return word


@cache
def _article_patterns(language: str) -> list[re.Pattern[str]]:
    listed = _ARTICLES.get(language, "") if language else " ".join(_ARTICLES.values())
    if not listed:
        return []
    articles = sorted(set(listed.split()), key=lambda article: (-len(article), article))
    one = "|".join(articles).replace("_", r"\s+").replace("'", "['’ʼ´`]")
    article = rf"(?:{one})(?:\s*/\s*(?:{one}))*"
    before = rf"^\s*(?:\({article}\)\s*|{article}(?:\s+|(?<=['’ʼ´`])))"
    after = rf"(?:,\s*{article}|\({article}\))\s*$"
    return [re.compile(pattern, re.IGNORECASE) for pattern in (before, after)]
