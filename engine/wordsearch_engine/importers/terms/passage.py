"""A passage as sentences and words."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from wordsearch_engine.importers.terms.grammar import Grammar, grammar_of
from wordsearch_engine.library.frequencies import FREQUENCY_LANGUAGES
from wordsearch_engine.model.text import base_language

_LONGEST_PASSAGE = 200_000
_LONGEST_SENTENCE = 1000
_LONGEST_HEADING = 50
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0591-\u05bd\u064b-\u0652\u0900-\u0963])"
WORD = re.compile(rf"{_LETTER}+(?:-{_LETTER}+)*")
_NOT_PROSE = re.compile(r"\[\d+\]|\*\*|\u00ad|https?://\S+|www\.\S+")
_FIGURE = (
    r"(?:fig(?:ure|ura)?s?|tables?|tablas?|tableaux?|tabelle|abb(?:ildung)?|diagram|chapter|pages?"
    r"|pp?|section|box|plate|photo|map|schéma|document|doc|cuadro|página|seite)\.? ?"
    r"\d+(?:[.-]\d+)*[a-z]?\b"
)
# "(see Figure 4.2)", ", as shown in Fig. 3," and a whole "See Table 1."
_REFERENCE = re.compile(
    rf"\s?[(\[](?:[^()\[\]]{{0,20}}\s)?{_FIGURE}[^()\[\]]{{0,30}}[)\]]"
    rf"|,?\s(?:as )?(?:shown|seen|illustrated) in {_FIGURE},?"
    rf"|[,;]\ssee {_FIGURE}|\bsee {_FIGURE}\.",
    re.IGNORECASE,
)
# Not after an initial or a title, as in "John F. Kennedy" and "Dr. King".
_SENTENCE_END = re.compile(
    r"(?<!\b[^\W\d_])(?<!\b(?:Mr|Ms|Dr|St|Sr|Mt|vs|ca))(?<!\b(?:Mrs|Fig|Sra|bzw))"
    r"[.!?।]+[\"”’»)]* (?=[^a-zà-ÿ])"
)


class Word(NamedTuple):
    text: str
    stem: str
    start: int
    end: int


@dataclass(frozen=True)
class Sentence:
    text: str
    words: list[Word]


@dataclass(frozen=True)
class Passage:
    grammar: Grammar
    sentences: list[Sentence]


def read_passage(text: str, language: str) -> Passage:
    text = _NOT_PROSE.sub("", unicodedata.normalize("NFKC", text[:_LONGEST_PASSAGE]))
    text = _REFERENCE.sub("", re.sub(r"[^\S\n]+", " ", text))
    grammar = _grammar_for(text, base_language(language))
    sentences = []
    for paragraph in _paragraphs(text):
        for sentence in _sentences(paragraph):
            found = WORD.finditer(sentence)
            words = [Word(word[0], grammar.stem(word[0]), *word.span()) for word in found]
            sentences.append(Sentence(sentence, words))
    return Passage(grammar, sentences)


def _grammar_for(text: str, chosen: str) -> Grammar:
    """The text's small words decide, since a teacher's last list may be in another language."""
    words = WORD.findall(text[:5000].casefold())

    def fit(grammar: Grammar) -> tuple[int, bool]:
        return sum(word in grammar.small_words for word in words), grammar.language == chosen

    return max(map(grammar_of, FREQUENCY_LANGUAGES), key=fit)


def _paragraphs(text: str) -> list[str]:
    """Joins the lines that a PDF or an e-mail broke, and keeps headings apart."""
    paragraphs, previous = [""], ""
    for line in text.splitlines():
        line = " ".join(line.split())
        runs_on = line[:1].islower() or len(previous) > _LONGEST_HEADING
        if not line or not runs_on:
            paragraphs.append(line)
        elif previous.endswith("-") and line[0].islower():
            paragraphs[-1] = paragraphs[-1].removesuffix("-") + line
        else:
            paragraphs[-1] += f" {line}"
        previous = line
    return [paragraph.strip() for paragraph in paragraphs if paragraph]


def _sentences(paragraph: str) -> list[str]:
    sentences = []
    start = 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(paragraph)), len(paragraph)]:
        sentences.append(paragraph[start:end].strip()[:_LONGEST_SENTENCE])
        start = end
    return sentences
