"""How English spells a word with an ending."""

import re
from collections.abc import Iterator

from wordsearch_engine.library.dictionary import in_dictionary

_IRREGULAR = """
    be:was bear:bore beat:beat become:became begin:began bend:bent bind:bound bite:bit bleed:bled
    blow:blew break:broke breed:bred bring:brought build:built burst:burst buy:bought catch:caught
    choose:chose cling:clung come:came cost:cost creep:crept cut:cut deal:dealt dig:dug do:did
    draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt fight:fought find:found
    flee:fled fling:flung fly:flew forbid:forbade forget:forgot forgive:forgave freeze:froze get:got
    give:gave go:went grind:ground grow:grew hang:hung have:had hear:heard hide:hid hit:hit
    hold:held hurt:hurt keep:kept kneel:knelt know:knew lay:laid lead:led leave:left lend:lent
    let:let lie: lose:lost make:made mean:meant meet:met overcome:overcame pay:paid put:put
    quit:quit read:read ride:rode ring:rang rise:rose run:ran say:said see:saw seek:sought sell:sold
    send:sent set:set shake:shook shed:shed shine:shone shoot:shot shrink:shrank shut:shut sing:sang
    sink:sank sit:sat sleep:slept slide:slid speak:spoke speed:sped spend:spent spin:spun spit:spat
    split:split spread:spread spring:sprang stand:stood steal:stole stick:stuck sting:stung
    stink:stank strike:struck swear:swore sweep:swept swim:swam swing:swung take:took teach:taught
    tear:tore tell:told think:thought throw:threw understand:understood upset:upset wake:woke
    wear:wore weave:wove weep:wept win:won wind:wound wring:wrung write:wrote
"""
IRREGULAR_PASTS = dict(pair.split(":") for pair in _IRREGULAR.split())
"""Empty for a verb whose past depends on its meaning."""
_BY_PAST = {past: verb for verb, past in IRREGULAR_PASTS.items()}
_ODD_PLURALS = """
    child:children fish:fish foot:feet goose:geese man:men mouse:mice roof:roofs sheep:sheep
    tooth:teeth woman:women
"""
_PLURALS = dict(pair.split(":") for pair in _ODD_PLURALS.split())
_ONE_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_SHORT_LAST_SYLLABLE = re.compile(r".*(?:qu|[^aeiou])[aeiou][^aeiouwxy]")
_SHORTEST_BASE = 2


def with_ending(word: str, ending: str) -> list[str]:
    """Each real word that the rules give: "travelled" and "traveled", but no "runned"."""
    if ending == "ed" and word in IRREGULAR_PASTS:
        return [past] if (past := IRREGULAR_PASTS[word]) else []
    return [form for form in _spellings(word, ending) if in_dictionary(form)]


def plural_of(noun: str) -> str:
    """As it is, where it has none or is one already."""
    start, space, last = noun.rpartition(" ")
    return start + space + (_PLURALS.get(last) or [*with_ending(last, "s"), last][0])


def _spellings(word: str, ending: str) -> list[str]:
    if ending == "s":
        return _plurals(word)
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return [f"{word[:-1]}i{ending}", word + ending]
    if ending == "ly" and word.endswith(("le", "ic", "ll", "ue")):
        return [f"{word}ally", f"{word[:-1]}y", f"{word[:-1]}ly", f"{word}ly"]
    if ending[0] not in "aeiouy":
        return [word + ending]
    if ending == "ing" and word.endswith("ie"):
        return [f"{word[:-2]}ying"]
    if word.endswith("e"):
        keeps_e = ending == "ing" and (word == "be" or word.endswith(("ee", "oe", "ye")))
        return [(word if keeps_e else word[:-1]) + ending]
    doubled = word + word[-1] + ending
    if _ONE_SHORT_SYLLABLE.fullmatch(word):
        return [doubled]
    return [doubled, word + ending] if _SHORT_LAST_SYLLABLE.fullmatch(word) else [word + ending]


def _plurals(word: str) -> list[str]:
    if re.search("[^aeiou]y$", word):
        return [f"{word[:-1]}ies"]
    if word.endswith(("s", "x", "z", "sh", "ch")):
        return [f"{word}es", f"{word}zes", f"{word}s"]
    if word.endswith("o"):
        return [f"{word}es", f"{word}s"]
    if re.search("(?:[lr]|ea|ie|oa|oo)f$|ife$", word):
        return [re.sub("fe?$", "ves", word), f"{word}s"]
    return [f"{word}s"]


def bases_of(word: str, ending: str) -> Iterator[str]:
    """What might give this word when the ending is added. Not all of them are words."""
    if ending == "ed" and word in _BY_PAST:
        yield _BY_PAST[word]
    if not word.endswith(ending):
        return
    stem = word.removesuffix(ending)
    stems = (stem, stem[:-1], stem[:-2])
    guesses = (part + last for part in stems for last in ("", "e", "y", "le", "ie", "f", "fe"))
    for base in dict.fromkeys(guesses):
        is_regular = ending != "ed" or base not in IRREGULAR_PASTS
        if len(base) >= _SHORTEST_BASE and is_regular and word in _spellings(base, ending):
            yield base
