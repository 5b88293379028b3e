"""The work that samples/ holds, with every field away from its default."""

from wordsearch_engine.document.document import Made, Opened
from wordsearch_engine.document.sheet_settings import KeyStyle, Paper, SheetSettings, WordBank
from wordsearch_engine.model.draft import Picture
from wordsearch_engine.model.grid import Direction, Grid, Span
from wordsearch_engine.model.notices import Notice
from wordsearch_engine.model.puzzle import Entry, Placement, Puzzle
from wordsearch_engine.model.recipe import Crossings, Level, MessageFit, Recipe
from wordsearch_engine.model.shape import Shape
from wordsearch_engine.play import Hint, HintStep, Progress

ACROSS, DOWN = Span(0, 0, Direction.E, 3), Span(0, 2, Direction.S, 3)
PLACED = (Placement("año", ACROSS), Placement("ola", DOWN))

MADE = Made(
    Recipe(
        entries=(Entry("año", "Doce meses", pin=ACROSS), Entry("ola", bonus=True), Entry("y")),
        seed=-(2**70),
        size=(3, 3),
        level=Level.EXPERT,
        directions=(Direction.E, Direction.S),
        crossings=Crossings.PREFERRED,
        shape=Shape("flag", ("###", "###", "..#")),
        message="¡Sí!",
        language="es",
        lower_case=True,
        filler="xyz",
        blocked_words=("feo",),
        draw=2,
        algorithm=1,
        message_fit=MessageFit.FIRST,
    ),
    Puzzle(
        Grid.from_rows(["año", "síl", "..a"]),
        PLACED,
        -(2**70),
        (Notice.of("prose", "y", text="Left out."),),
        "¡Sí!",
        ((1, 0), (1, 1)),
    ),
    sheet=SheetSettings(
        "Año <nuevo>", bank=WordBank.CLUES, paper=Paper.LEGAL, key_style=KeyStyle.FADED
    ),
    progress=Progress(PLACED[1:], Hint(PLACED[0], HintStep.DIRECTION), 75),
)
SCANNED = Opened(**vars(MADE), picture=Picture(b"\x89PNG", (((1.5, 2.0),),)))
