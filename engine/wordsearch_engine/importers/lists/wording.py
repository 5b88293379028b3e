"""Words that are about a list rather than in it, in the languages that teachers most often use.

They only bear out what a line's place suggests: none of them is a heading wherever it stands.
"""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    """What a column's name says it holds."""

    WORD = auto()
    MAYBE_WORD = auto()
    CLUE = auto()
    MAYBE_CLUE = auto()
    LANGUAGE = auto()
    OTHER = auto()


def _set_of(names: str) -> frozenset[str]:
    return frozenset(names.split("|"))


_WORDS = _set_of(
    "word|words|wordlist|vocab|vocabulary|spelling|spellings|keyword|keywords|palabra|palabras|"
    "vocabulario|mot|mots|vocabulaire|wort|worter|woerter|wortliste|vokabel|vokabeln|parola|parole|"
    "palavra|palavras|woord|woorden|слово|слова|słowo|słowa|slovo|slova|kelime|单词|単語|단어"
)
_NAMES = {
    Role.WORD: _WORDS
    | _set_of(
        "term|terms|termino|terminos|terme|termes|begriff|begriffe|headword|lemma|word list|"
        "key words|new words|spelling words|spelling list"
    ),
    Role.MAYBE_WORD: _set_of(
        "answer|answers|front|title|phrase|phrases|entry|expression|name|item|text|solution|"
        "respuesta|reponse|antwort|losung|country|state|element|animal|verb|infinitive"
    ),
    Role.CLUE: _set_of(
        "clue|clues|hint|hints|definition|definitions|def|meaning|meanings|translation|"
        "translations|description|descriptions|gloss|definicion|definicao|definizione|pista|pistas|"
        "significado|traduccion|traduction|traducao|indice|indices|hinweis|bedeutung|ubersetzung|"
        "erklarung|traduzione|vertaling|betekenis|释义|意味|뜻|перевод|значение|определение|подсказка"
    ),
    Role.MAYBE_CLUE: _set_of(
        "question|questions|back|content|example|examples|sentence|sentences|synonym|synonyms|"
        "antonym|antonyms|explanation|prompt|capital|pregunta|frage|ejemplo|exemple|beispiel"
    ),
    Role.LANGUAGE: _set_of(
        "english|spanish|french|german|italian|portuguese|dutch|russian|latin|greek|polish|turkish|"
        "arabic|hebrew|hindi|chinese|japanese|korean|welsh|irish|swedish|czech|espanol|ingles|"
        "francais|anglais|deutsch|englisch|italiano|portugues|nederlands|kanji|hanzi|latein|"
        "franzosisch|spanisch|italienisch|allemand|espagnol|frances|aleman|inglese|engels|"
        "hungarian|romanian|ukrainian|svenska|suomi|polski|source|target|pt|vietnamese|thai|"
        "indonesian|castellano|danish|norwegian|finnish|en|es|fr|de|eng|ja|jp|zh|ko|ru|th|"
        "engelska|engelsk|angielski|anglicky|anglictina|angol|englanti|ingilizce|английскии|русскии|"
        "tyska|tysk|niemiecki|duits|tedesco|alemao|franska|fransk|frans|francese|spanska|spansk|"
        "spaans|spagnolo|espanhol|dansk|norsk|cesky|cestina|magyar|turkce|ger|deu|fra|fre|esp|ita"
    ),
    Role.OTHER: _set_of(
        "|no|nr|num|number|id|index|rank|pos|part of speech|type|class|category|topic|theme|level|"
        "grade|year|week|unit|lesson|chapter|list|difficulty|frequency|count|length|note|notes|"
        "origin|usage|comment|comments|tag|tags|date|image|audio|gender|article|plural|"
        "pronunciation|ipa|phonetic|pinyin|reading|syllables|score|points|bonus|look|say|cover|"
        "write|check|rule|pattern|focus|sound|section|page|context|phonetics|transcription"
    ),
}
_DIVISIONS = (
    "lesson|week|wk|unit|list|set|grade|year|level|chapter|term|module|part|section|group|day|"
    "stage|phase|page|test|topic|semana|leccion|unidad|lista|tema|semaine|lecon|unite|liste|"
    "chapitre|woche|lektion|kapitel|урок|capitulo|unidade|licao|lezione|unita|capitolo|settimana|"
    "hoofdstuk|lekcja|lekce|vecka"
)
_TOPIC_NAMES = _set_of(f"{_DIVISIONS}|category|theme|puzzle|thema")
_NUMBERED = (
    rf"(\w+ )?({_DIVISIONS})(s? ?\d+[a-z]?| ([a-z]|[ivx]+|one|two|three|four|five|six|seven|eight|"
    r"nine|ten))\b|\d+(st|nd|rd|th) (grade|\d+)\b|"
    r"(first|second|third|fourth|fifth|sixth|seventh|eighth) grade\b|\d\d? \d\d? (20)?\d\d$|"
    r"week (of|beginning|commencing) "
)
PARTS_OF_SPEECH = (
    "n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|det|art|sg|pl|m|f|nm|nf|noun|verb|adjective|"
    "adverb|preposition|pronoun|conjunction|interjection|determiner"
)
_PARTS_OF_SPEECH = _set_of(PARTS_OF_SPEECH)
_GREETINGS = (
    r"(hi|hey|hello|dear|(good )?(morning|afternoon|evening)|hola|querid\w+|estimad\w+|bonjour|"
    r"chere?s?|hallo|liebe[rs]?|sehr geehrte|guten tag)\b"
)
_FAREWELLS = (
    r"(\w+ ){0,2}(thanks?|regards|wishes|sincerely|faithfully|cheers|luck|gracias|saludos?|merci|"
    r"cordialement|gruße?n?|danke)\b|(all the )?best$|see you|(sent from|get outlook|page \d)"
)
_FIELDS = (
    r"(name|date|class|teacher|due|test|from|to|cc|sent|subject|homework|tel|"
    r"(spelling )?(rule|pattern|focus))( date)?:"
)
_BLANKS = r"(name|date|class|nombre|fecha|nom|datum|klasse|score|\w* ?signature)\s*:?\s*(_|\.{3})"
_LINKS = _set_of(
    "of|the|and|in|on|at|to|a|an|for|is|are|my|your|you|with|that|from|by|or|which|de|del|la|le|"
    "les|el|los|las|du|des|et|y|un|une|der|die|das|und|von|im|di|da|do|van"
)


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    letters = unicodedata.normalize("NFD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]).lower())
    plain = unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f]", "", letters))
    return " ".join(re.findall(r"[^\W_]+", plain))


def column_role(name: str, exact: bool = False) -> Role | None:
    """Unless `exact`, "word count" is a count, "word meaning" a meaning, "new word" a word."""
    key = bare(name.replace("(s)", ""))
    whole = next((role for role, names in _NAMES.items() if key in names), None)
    parts = key.split()
    if whole or exact or len(parts) > 3:
        return whole
    if parts[-1] in _NAMES[Role.OTHER] and parts[-1] != "list":
        return Role.OTHER
    for role in (Role.MAYBE_CLUE, Role.CLUE, Role.LANGUAGE, Role.WORD):
        if any(len(part) > 2 and part in _NAMES[role] for part in parts):
            return role
    return None


def is_list_name(text: str) -> bool:
    """Such as "Words" or "Word list"."""
    first, _, rest = (name := bare(text)).partition(" ")
    return name in ("terms", "glossary") or (
        first in _WORDS and rest in ("", "list", "bank", "words")
    )


def is_division(name: str) -> bool:
    """Whether a column of this name sorts the words into lessons or topics."""
    return bare(name) in _TOPIC_NAMES


def is_numbered_heading(text: str) -> bool:
    """Such as "Week 3" or "Lesson 7: short a"."""
    return not text.isalpha() and bool(re.match(_NUMBERED, bare(text)))


def speaks_of_words(text: str) -> bool:
    """Such as "Everyday Words" or "Spelling list"."""
    words = bare(text).split() if " " in text else []
    return any(word in _WORDS or word in ("wordsearch", "list") for word in words)


def is_part_of_speech(text: str) -> bool:
    """Such as "noun" or "adj., adv."."""
    return all(x.removesuffix(".") in _PARTS_OF_SPEECH for x in re.split("[,/ ]+", text.lower()))


def is_farewell(text: str) -> bool:
    return bool(re.match(_FAREWELLS, bare(text)))


def is_greeting(text: str) -> bool:
    return bool(re.match(_GREETINGS, bare(text)))


def is_field(text: str) -> bool:
    """Such as "Subject: spellings"."""
    return bool(re.match(_FIELDS, text, re.IGNORECASE))


def is_blank_to_fill(text: str) -> bool:
    return bool(re.match(_BLANKS, text, re.IGNORECASE))


def is_link(word: str) -> bool:
    return word in _LINKS


def is_phrase(text: str) -> bool:
    """Whether these words belong together, as in "Statue of Liberty", rather than in a list."""
    words = text.lower().split()
    if len(words) <= 3 or (text.endswith((".", "?", "!", "…")) and len(words) <= 30):
        return True
    has_links = sum(map(is_link, words)) > (len(words) > 5) and not is_link(words[-1])
    return len(words) <= 7 and has_links and words != sorted(words)


def shortened(text: str, limit: int = 60) -> str:
    """Text for a notice, cut between words."""
    text = " ".join(text[: 10 * limit].split())
    return text if len(text) <= limit else (text[:limit].rpartition(" ")[0] or text[:limit]) + " …"
