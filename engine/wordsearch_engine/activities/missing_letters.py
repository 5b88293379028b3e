"""Missing letters: complete each word."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordsearch_engine.activities.activity import (
    AUTO,
    WORD_BANK,
    Activity,
    Content,
    Option,
    by_level,
    has_word_bank,
    is_demanding,
)
from wordsearch_engine.activities.clues import clues_for
from wordsearch_engine.activities.fields import exercise_fields
from wordsearch_engine.activities.suitable import Suitable
from wordsearch_engine.activities.words import (
    answer_list,
    asked_entries,
    exercise_of,
    shown_pictures,
    shown_word,
    word_bank,
    words_of,
)
from wordsearch_engine.document.document import Document
from wordsearch_engine.generator.chance import Chance
from wordsearch_engine.layout.blocks import Body, Item, Items, ListKind
from wordsearch_engine.layout.wording import Wording
from wordsearch_engine.model.progress import Report
from wordsearch_engine.model.puzzle import Exercise, Question
from wordsearch_engine.model.recipe import Level, Recipe
from wordsearch_engine.model.text import Letters, fold, fold_loosely, graphemes, is_letter
from wordsearch_engine.model.translation import tr

_HIDE = Option(
    "hide",
    tr("Leave out"),
    (
        by_level(),
        ("one", tr("One letter")),
        ("vowels", tr("The vowels")),
        ("third", tr("A third of the letters")),
        ("half", tr("Half of the letters")),
        ("pattern", tr("The spelling that the words share")),
    ),
)
_BY_LEVEL = {Level.STARTER: "one", Level.EASY: "third", Level.MEDIUM: "vowels"}
_VOWELS = frozenset("aeiouæœаеиоуыэюяіїєαεηιουω")
_PATTERN_LENGTHS = (4, 3, 2)
_BLANK = "_"


def _make(recipe: Recipe, _report: Report) -> Exercise:
    words, notices = words_of(recipe)
    chance, suitable = Chance(recipe.seed, "missing"), Suitable(recipe)
    spelled = {word: _letters(word) for word in chance.shuffled(words)}
    hide = _HIDE.of(recipe)
    hide = _BY_LEVEL.get(recipe.level, "half") if hide == AUTO else hide
    pattern = _shared_pattern(list(spelled.values())) if hide == "pattern" else ()
    items = []
    for word, letters in spelled.items():
        rivals = [other for name, other in spelled.items() if name != word]
        rivals = [other for other in rivals if len(other) == len(letters)]

        def faults(shown: Letters, rivals: list[Letters] = rivals) -> tuple[bool, bool]:
            is_fit = suitable.however_filled(shown) and suitable.either_way(_prompt(shown))
            return any(_fits(shown, other) for other in rivals), not is_fit

        wanted = _wanted(letters, hide, pattern, chance)
        items.append(Question(word, _prompt(min(_ways_to_show(letters, wanted), key=faults))))
    return Exercise(tuple(items), seed=recipe.seed, notices=notices)


def _letters(word: str) -> Letters:
    return tuple(graphemes(shown_word(word).replace(_BLANK, " ")))


def _prompt(shown: Letters) -> str:
    return "".join(letter or _BLANK for letter in shown)


def _fits(shown: Letters, other: Letters) -> bool:
    pairs = zip(shown, other, strict=False)
    return len(shown) == len(other) and all(not a or fold(a) == fold(b) for a, b in pairs)


def _shared_pattern(words: Sequence[Letters]) -> Letters:
    """The run of letters that most words have, and of those the longest: DGE before GE."""
    runs: Counter[Letters] = Counter()
    for word in words:
        folded = tuple(map(fold, word))
        found = (folded[at : at + n] for n in _PATTERN_LENGTHS for at in range(len(word) - n + 1))
        runs.update(dict.fromkeys((run for run in found if all(map(is_letter, run))), 1))
    best = max(runs, key=lambda run: (runs[run], len(run)), default=())
    return best if 3 * runs[best] >= len(words) else ()


def _wanted(letters: Letters, hide: str, pattern: Letters, chance: Chance) -> list[int]:
    """The places to hide, first the one that matters most."""
    places = chance.shuffled(n for n, letter in enumerate(letters) if is_letter(letter))
    folded = tuple(map(fold, letters))
    for at in reversed(range(len(letters)) if pattern else ()):
        if folded[at : at + len(pattern)] == pattern and len(pattern) < len(places):
            return list(range(at, at + len(pattern)))
    vowels = [n for n in places if fold_loosely(letters[n]) in _VOWELS]
    if hide == "one":
        return (vowels or places)[:1]
    if hide in ("vowels", "pattern") and 0 < len(vowels) < len(places):
        return vowels
    places.sort(key=lambda n: n == 0)  # The first letter is the last to go.
    return places[: max(len(places) // (2 if hide == "half" else 3), 1)]


def _ways_to_show(letters: Letters, wanted: list[int]) -> Iterator[Letters]:
    """As wanted, then with ever fewer hidden, then with any one letter hidden."""
    fewer = [wanted[:count] for count in range(len(wanted), 0, -1)]
    but_one = [[n for n in wanted if n != kept] for kept in wanted] if len(wanted) > 1 else []
    single = [[n] for n in reversed(range(len(letters))) if is_letter(letters[n])]
    for hidden in (*fewer[:1], *but_one, *fewer[1:], *single, []):
        if hidden or not single:
            yield tuple("" if n in hidden else letter for n, letter in enumerate(letters))


def _content(document: Document, wording: Wording) -> Content:
    questions, entries = exercise_of(document).items, asked_entries(document)
    words = [question.word for question in questions]
    shown = [tuple("" if x == _BLANK else x for x in graphemes(q.prompt)) for q in questions]
    spelled = list(map(_letters, words))
    # Among cat, cot, can and hat, no letter of CAT can go without a clue to say which is meant.
    unclear = [sum(_fits(prompt, word) for word in spelled) > 1 for prompt in shown]
    clues = clues_for(entries, document) if any(unclear) else []
    items = []
    for place, picture in enumerate(shown_pictures(entries, document)):
        text = clues[place].text if unclear[place] else ""
        picture = picture or (clues[place].picture if unclear[place] else None)
        items.append(Item(text, place + 1, (), "", picture, 0, words[place], shown[place]))
    body: Body = (Items("", tuple(items), ListKind.QUESTIONS),)
    if has_word_bank(document.recipe, not is_demanding(document.recipe)):
        body = (word_bank(words, document, wording), *body)
    task = wording["missing_letters_task"]
    return Content(wording["missing_letters"], task, body, (answer_list(words),))


ACTIVITY = Activity(
    tr("Missing letters"),
    tr("Complete each word."),
    _make,
    _content,
    exercise_fields,
    (_HIDE, WORD_BANK),
)
