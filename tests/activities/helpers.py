from hypothesis import strategies as st

from wordsearch_engine.activities import make_result
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import Paper, SheetSettings
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.layout.blocks import Items, ListKind
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, Recipe

COAST = {
    "harbour": "A sheltered place for ships",
    "tide": "The rise and fall of the sea",
    "cliff": "A steep face of rock",
    "dune": "A hill of sand",
    "delta": "Flat land at a river mouth",
    "reef": "A ridge of coral",
}
# Few letters, so that words are often anagrams of each other or differ in one place.
word_lists = st.lists(
    st.text("aeinrt", min_size=4, max_size=6), min_size=2, max_size=8, unique=True
)
seeds = st.integers(0, 1000)


def entries(words):
    return tuple(Entry(w, words[w]) if isinstance(words, dict) else Entry(w) for w in words)


def sheet(activity, words=COAST, seed=1, level=Level.MEDIUM, settings=None, recipe=None, **options):
    wanted = Recipe(
        words if isinstance(words, tuple) else entries(words),
        seed,
        level=level,
        activity=activity,
        options=tuple(sorted(options.items())),
        **(recipe or {}),
    )
    return Made(wanted, make_result(wanted), SheetSettings(paper=Paper.A4, **(settings or {})))


def listed(document, kind=ListKind.QUESTIONS):
    blocks = (b for b in sheet_for(document).body if isinstance(b, Items) and b.kind is kind)
    return [item for block in blocks for item in block.items]
