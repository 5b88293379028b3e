"""What an English word can mean, whether it is a headword or one with an ending."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wordsearch_engine.library.clues.endings import IRREGULAR_PASTS, bases_of, with_ending
from wordsearch_engine.library.clues.meanings import Meaning, headwords, key_of
from wordsearch_engine.library.dictionary import in_dictionary

_ANY = ("noun", "verb", "adjective")
# Each ending with the kinds of word that take it, the likeliest first.
_ENDINGS = {
    "s": ("noun", "verb"),
    "ed": ("verb", "noun", "adjective"),
    "ing": ("verb", "noun", "adjective"),
    "er": ("adjective", "verb"),
    "est": ("adjective",),
    "ly": ("adjective",),
    "ness": ("adjective",),
    "ment": ("verb",),
    "ful": _ANY,
    "less": _ANY,
}
_VERB_ENDINGS = ("s", "ed", "ing")
_LEADING = re.compile("^(?:an?|the|to) ")
# The verbs of "To mend", "To push or pull hard" and "To plan, or to put in order".
_CLUE_VERBS = re.compile(r"(?:^To |(?<= or )to )(\w+)(?: (or|and) (?!to )(\w+))?")
_PRESENT = {"be": "is", "have": "has"}
# A sentence is recast only where nothing else in it depends on its person, tense or number.
_PLAIN_REST = (
    r"(?!.*\b(?:and|or|but|as|so|if|when|while|until|because|before|after|that|who|what|how|where"
    r"|is|are|will|can|do|you|your|yourself|me|us|our|this|please|now|today|tomorrow|tonight|next|every"
    r"|each)\b)(?P<rest>[\w' -]*)[.!?]"
)
_WE_DO = re.compile(rf"(?:Let's|We|We will|We can|Shall we) ____(?= ){_PLAIN_REST}")
_I_DO = re.compile(rf"(?:I|I will|I can|Please|Can you) ____(?= ){_PLAIN_REST}")
_LIKES_TO = re.compile(r"\b(likes?|loves?|began|begins?|starts?|started) to (?=____)(?!.* and )")
_SINGULAR = re.compile(
    r"\b(?:is|was|has|does|it|its|he|she|his|her|him|an?|one|each|every)\b", re.I
)
_OF_ANY_NUMBER = re.compile(
    r"\b(?:[Tt]he|[Mm]y|[Oo]ur|[Yy]our) ____"
    r"(?:[.!?]| (?:\w+ed|in|on|at|to|for|with|from|into|by|off|up)\b(?!.*s\b))"
)
_ONE_THING = re.compile(r"^((?:I|We|She|He|They|Dad|Gran) \w+ed) an? (?=____(?:\.| (?:of|in|on) ))")


@lru_cache(maxsize=4096)
def meanings_of(word: str) -> tuple[Meaning, ...]:
    """The usual one first. There are none for a word that the dictionary lacks."""
    key = key_of(word)
    for form in dict.fromkeys((key, _LEADING.sub("", key))):
        if found := headwords().get(form) or list(_inflected(form)):
            return tuple(found)
    return ()


def _inflected(word: str) -> Iterator[Meaning]:
    is_real = in_dictionary(word.rpartition(" ")[2])
    for ending, kinds in _ENDINGS.items():
        bases = [m for base in bases_of(word, ending) for m in headwords().get(base, ())]
        # The spelling dictionary has no names, such as Romans.
        bases = [m for m in bases if is_real or (ending == "s" and m.word.istitle())]
        fitting = [m for m in bases if m.kind in kinds]
        if ending != "s" and any(m.kind == kinds[0] for m in fitting):
            fitting = [m for m in fitting if m.kind == kinds[0]]
        for base in fitting:
            is_inflected = base.kind == "verb" and not base.clue.startswith("To ")
            if not is_inflected and (clue := _clue(base, ending)):
                spelled = word.capitalize() if base.word.istitle() else word
                yield base._replace(word=spelled, clue=clue, sentence=_sentence(base, ending))


def _clue(base: Meaning, ending: str) -> str:
    if base.kind == "noun" and ending == "s":
        return f"{base.clue} (plural)"
    if base.kind == "verb" and ending in _VERB_ENDINGS:
        if conjugated := _conjugated(base.clue, ending):
            return conjugated
        if ending == "ed":
            return f"{base.clue} (past tense)"
    if base.kind == "verb" and ending == "er":
        does = _conjugated(base.clue, "s")
        return does and f"Someone or something that {does[0].lower()}{does[1:]}"
    return f"{base.clue} (add -{ending})"


def _conjugated(clue: str, ending: str) -> str:
    """Turns "To jump" into "Jumped", or into "" if the clue's verbs cannot be told."""
    rest = _CLUE_VERBS.sub("", clue)
    unsure = len(re.findall(r"\b(?:or|and)\b|[;:]", rest)) > clue.count(" or to ")
    verbs = [verb for found in _CLUE_VERBS.finditer(clue) for verb in found.group(1, 3) if verb]
    forms = {verb: with_ending(verb, ending) for verb in verbs}
    if ending == "s":
        unsure = unsure or bool(re.search(r"\byour", clue))
        forms |= {verb: [_PRESENT[verb]] for verb in verbs if verb in _PRESENT}
    if unsure or re.match(r"To \w+,", clue) or not all(forms.values()) or not _are_verbs(verbs):
        return ""

    def recast(found: re.Match[str]) -> str:
        first, joiner, second = found.groups()
        return f"{forms[first][0]} {joiner} {forms[second][0]}" if second else forms[first][0]

    text = _CLUE_VERBS.sub(recast, clue)
    return text[0].upper() + text[1:]


def _are_verbs(words: list[str]) -> bool:
    return all(word in IRREGULAR_PASTS or with_ending(word, "ed") for word in words)


def _sentence(base: Meaning, ending: str) -> str:
    """The headword's sentence recast for the ending, or "" where it might not be grammatical."""
    sentence = base.sentence
    if base.kind == "noun" and ending == "s":
        if _OF_ANY_NUMBER.search(sentence) and not _SINGULAR.search(sentence):
            return sentence
        return _ONE_THING.sub(r"\1 two ", sentence) if _ONE_THING.match(sentence) else ""
    if base.kind != "verb" or ending not in ("ed", "ing"):
        return ""
    if ending == "ing" and _LIKES_TO.search(sentence):
        return _LIKES_TO.sub(r"\1 ", sentence)
    for pattern, past, going_on in ((_WE_DO, "we", "We are"), (_I_DO, "I", "I am")):
        if found := pattern.fullmatch(sentence):
            start = f"Yesterday {past}" if ending == "ed" else going_on
            return f"{start} ____{found['rest']}."
    return ""
