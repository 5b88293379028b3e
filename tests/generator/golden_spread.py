"""A fingerprint of what an algorithm gives for every level, option, size, shape, pin and script.

golden_spread.json holds what each gave when its options were first released, and
golden_spread_2.json the same for algorithm 2. A case may be added; none may change.
"""

import hashlib
import json
import sys

from brute_force import rude_words
from generator.helpers import make_as_first_released, word_list
from wordsearch_engine import InputError
from wordsearch_engine.library.shapes import named_shape, shape_names
from wordsearch_engine.model.grid import Direction, Span
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Crossings, Level, MessageFit
from wordsearch_engine.model.shape import Shape
from wordsearch_resources import resource

LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]
FARM = ["cow", "pig", "sheep", "goat", "horse", "duck", "chicken", "goose", "donkey", "rabbit"]
SCRIPTS = {
    "Arabic": "كتاب مدرسة قَلَم شمس",
    "Armenian": "գիրք դպրոց արև",
    "Bengali": "বই বিদ্যালয় কলম পানি",
    "Chinese": "学校 老师 图书馆",
    "Czech": "kůň řeka žába",
    "Danish": "æble rød blå",
    "digits": "1066 1492 2001",
    "French": "école forêt cœur garçon",
    "Georgian": "წიგნი სკოლა მზე",
    "German": "Bär Straße Tür Vögel",
    "Greek": "ήλιος θάλασσα βιβλίο προϊόν",
    "Gujarati": "પુસ્તક શાળા પાણી",
    "Gurmukhi": "ਕਿਤਾਬ ਸਕੂਲ ਪਾਣੀ",
    "Hebrew": "שלום סֵפֶר מים ילד",
    "Hindi": "किताब पानी विद्यालय",
    "Hiragana": "さくら ねこ がっこう",
    "Hungarian": "erdő fű tűz",
    "Italian": "città però così",
    "Katakana": "カメラ テレビ コーヒー",
    "Korean": "학교 선생님 도서관",
    "ligatures": "ﬁsh ｗｉｄｅ so\u00adft donʼt",
    "mixed": "cat кот γάτα",
    "Polish": "żółw łąka gęś",
    "Portuguese": "coração maçã avô",
    "Russian": "школа ёжик чайник",
    "Spanish": "niño corazón pingüino",
    "Swedish": "båt äpple sjö",
    "Tamil": "புத்தகம் பள்ளி நீர்",
    "Telugu": "పుస్తకం బడి నీరు",
    "Thai": "หนังสือ โรงเรียน แมว",
    "Turkish": "ışık çiçek kitap",
    "two accents in a long list": "café piñata " + " ".join(FARM),
    "Ukrainian": "їжак місто ґанок",
}


def case(words=FARM, seed=1, **options):
    return words, {"seed": seed, **options}


def level_cases():
    for level in LEVELS:
        yield f"{level}", case(level=level)
        yield f"{level}, right to left", case(SCRIPTS["Hebrew"].split(), level=level)
        yield f"{level}, tight", case(level=level, size=(8, 8))
        for crossings in Crossings:
            yield f"{level}, crossings {crossings}", case(seed=2, level=level, crossings=crossings)


def option_cases():
    for direction in Direction:
        yield f"only {direction}", case(directions=(direction,))
    bonus = [*FARM, Entry("llama", bonus=True)]
    yield "directions out of order", case(directions=(Direction.NW, Direction.E, Direction.N))
    yield "filler", case(filler="xyzé")
    yield "filler too poor", case(["aa", "ab"], filler="a", size=(4, 4))
    yield "blocked words", case(blocked_words=("oo", "ee", "Tá"))
    yield "draw", case(draw=4)
    yield "draw with a bonus", case(bonus, draw=4)
    yield "message", case(message="Old MacDonald had a farm")
    yield "message with a bonus", case(bonus, message="Old MacDonald had a farm")
    yield "message that holds words", case(message="a cow, a pig and a goat")
    yield "message right to left", case(SCRIPTS["Hebrew"].split(), message="כל הכבוד לכם ילדים")
    yield "phrases and repeats", case(["ice cream", "x-ray", "Ice-cream", "a", "?", "don't"])
    yield "words within words", case(["rain", "rainbow", "bow", "was", "saw", "noon"])
    yield "articles", case(["el sol", "la luna", "the cat", "l'eau"])
    yield "negative seed", case(seed=-1)
    yield "huge seed", case(seed=2**80)
    yield "regional language", case(["irmak", "iki"], language="tr-TR")


def size_cases():
    for size in ("smallest", (12, 12), (6, 15), (15, 6), (40, 40)):
        yield f"size {size}", case(FARM[:7], size=size)
    for level in LEVELS:
        yield f"size smallest, {level}", case(FARM[:8], level=level, size="smallest")
    yield "size smallest, shaped", case(FARM[:3], size="smallest", shape=named_shape("star"))
    for seed in (1, 2):
        yield f"size packed, seed {seed}", case(word_list("science"), seed, size=(14, 14))
    yield "size of a long list", case(word_list("elements"))
    yield "size of a long word", case(["antidisestablishmentarianism", "cat"])
    yield "size two", case(["ab", "cd"], size=(2, 2))
    yield "size too small for a word", case(size=(6, 6))
    yield "size too small for the list", case(["abc", "def", "ghi", "jkl"], size=(3, 3))
    for size in ("auto", "smallest", (9, 9)):
        yield f"classic, size {size}", case(FARM[:5], classic=True, size=size)


def shape_cases():
    for name in shape_names():
        yield f"shape {name}", case(shape=named_shape(name))
    heart = named_shape("heart")
    for size in ("smallest", (14, 14), (12, 30), (30, 12)):
        yield f"shape at {size}", case(FARM[:5], shape=heart, size=size)
    yield "shape with a long list", case(word_list("states"), shape=heart)
    yield "shape with a hole", case(shape=Shape("ring", ("###", "#.#", "###")))


def pin_cases():
    def pinned(*spans):
        return [*(Entry(w, pin=s) for w, s in zip(FARM, spans, strict=False)), *FARM[len(spans) :]]

    across = Span(1, 1, Direction.E, 3)
    yield "pin", case(pinned(across))
    yield "pin against the level", case(pinned(Span(5, 5, Direction.NW, 3)), level=Level.EASY)
    yield "pins that clash", case(pinned(across, Span(1, 1, Direction.S, 3)))
    yield "pin of the wrong length", case(pinned(Span(1, 1, Direction.E, 5)))
    yield "pin beyond the automatic size", case(pinned(Span(14, 17, Direction.S, 3)))
    yield "pin beyond a fixed size", case(pinned(Span(14, 17, Direction.S, 3)), size=(10, 10))
    yield "pin outside a shape", case(pinned(Span(0, 0, Direction.E, 3)), shape=named_shape("star"))
    yield "pin in a draw", case(pinned(across), draw=3)


def script_cases():
    for name, text in SCRIPTS.items():
        yield name, case(text.split())
        yield f"{name}, small and bare", case(text.split(), lower_case=True, keep_accents=False)
    lists = sorted(path.stem for path in resource("rude", "1").glob("*.txt"))
    borrowers = {"nb": "no", "nn": "no", "tl": "fil", "uk": "ru", "cy": "en"}
    for language in [*lists, *borrowers]:
        # With a rude word's letters for filler, the grid depends on which list is used.
        rude = min(rude_words(borrowers.get(language, language)), key=lambda w: abs(len(w) - 4))
        yield f"language {language}", case(language=language, filler=rude + "qz", size=(20, 20))
    yield "Ukrainian, guessed", case(SCRIPTS["Ukrainian"].split(), filler="жопаім", size=(20, 20))


def setting_cases():
    song = "Old MacDonald had a farm"
    yield "starter", case(FARM[:6], level=Level.STARTER)
    yield "starter, words sharing rows", case(word_list("spelling"), level=Level.STARTER)
    yield "starter, right to left", case(SCRIPTS["Hebrew"].split(), level=Level.STARTER)
    nouns = ["der Bär", "die Tür", "el sol", "l'eau", "the cat", "Fuß, der"]
    yield "articles skipped", case(nouns, skip_articles=True)
    yield "articles skipped in one language", case(nouns, skip_articles=True, language="de")
    yield "umlauts spelled out", case(nouns, spell_out_umlauts=True, message="Schön")
    for level in LEVELS:
        yield f"exact, {level}", case(level=level, message=song, message_fit=MessageFit.EXACT)
    for name, options in {
        "smallest": {"size": "smallest", "message": "Well done"},
        "shaped": {"shape": named_shape("heart"), "message": song},
        "broken up": {"size": (12, 12), "message": song},
    }.items():
        yield f"best fit, {name}", case(message_fit=MessageFit.BEST, **options)


KINDS = (level_cases, option_cases, size_cases, shape_cases, pin_cases, script_cases, setting_cases)
CASES = dict(named for cases in KINDS for named in cases())


def fingerprint(name, algorithm=1):
    words, options = CASES[name]
    try:
        puzzle = make_as_first_released(words, algorithm=algorithm, **options)
    except InputError as refusal:
        return f"{refusal.code}, try {refusal.suggested_size}"
    places = [[p.word, p.span.start, p.span.end] for p in puzzle.placements]
    text = json.dumps([puzzle.grid.cells, places, puzzle.message_cells])
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    return f"{puzzle.grid.rows}x{puzzle.grid.columns} {digest}"


if __name__ == "__main__":
    print(json.dumps({name: fingerprint(name, int(sys.argv[1])) for name in CASES}, indent=1))
