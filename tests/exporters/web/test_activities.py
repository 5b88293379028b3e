"""Every kind of sheet, typed, paired or turned over."""

import pytest

from exporters.web.browsers import Chromium
from exporters.web.packs import CLUES, pack, page_of
from exporters.web.player import PHONE
from wordsearch_engine.exporters.web.answers import solution_of
from wordsearch_engine.handouts.sheets import sheet_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.layout.blocks import items_in
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level

EVERY = "crossword word-fit scramble missing-letters gap-fill abc-order match cards practice bingo"


def answers(player):
    return player.value("game.asked.map((word) => game.answer(word))")


def type_every_word(player):
    for _ in CLUES:
        player.type(player.value("game.answer(game.picked)"))


def next_puzzle(player):
    assert player.count == "3 / 3"
    assert player.value("document.documentElement.scrollWidth <= innerWidth")
    player.click("#result .next" if player.sees("#result") else "#finish .next")


def test_a_whole_pack_is_played_on_each_screen(play):
    player = play(page=page_of(pack(EVERY)), link="#1")
    for _ in player.on_each_screen():
        player.go("#1")
        for _ in ("crossword", "word-fit"):
            player.click("#entry")
            type_every_word(player)
            next_puzzle(player)
        for _ in ("scramble", "missing-letters", "gap-fill", "abc-order"):
            player.click("#field-0")
            type_every_word(player)
            next_puzzle(player)
        for part in ("word-0", "offer-0", "offer-1", "word-1"):
            player.click(f"#{part}")
        player.browser.mouse([player.middle("#offer-2"), player.middle("#word-2")])
        assert player.text("#figures b")[:2] == ["21/21", "0"]
        next_puzzle(player)
        for card in range(3):
            player.click(f"#word-{card}")
        assert player.count == "3 / 3"
        assert set(player.text(".face[aria-hidden=false]")) == set(CLUES.values())
        player.go("#9")
        assert set(player.text("#work tbody th")) == set(CLUES) and player.can_touch("#print")
        player.go("#10")
        assert {"Free"} < set(player.text("#work .bingo li")) <= {"Free", *CLUES}


def test_every_sheet_prints_its_questions_and_no_answer(play):
    player = play(page=page_of(pack(EVERY)), link="#1")
    for number, activity in enumerate(EVERY.split(), 1):
        player.go(f"#{number}")
        (text, *_) = player.text("#paper .sheet")
        assert ("whale" in text) is (activity not in ("crossword", "scramble")), activity
    player.go("#7")
    (page,) = player.printed((210, 297))
    assert "It claps" in page.get_textpage().get_text_bounded()


def test_a_crossword_keeps_its_clue_in_view_above_a_phones_keyboard(play):
    player = play(page=page_of(pack("crossword")), screen=PHONE)
    word = answers(player).index("whale")
    line = player.value(f"board.lines[{word}][0]")
    player.tap(line[0])
    assert player.focus == "entry" and "The biggest animal" in player.text("#clue")[0]
    player.resize((390, 400))
    assert all(map(player.can_touch, ("#clue", "#entry", ".caret", "#hint")))
    player.type("whaXeee")
    assert "".join(player.text(".chosen.wrong")) in ("WHAXE", "EXAHW")
    assert player.text("#status.shown") == ["Not quite. Try again."]
    player.press("Backspace Backspace")
    player.type("LE")
    assert player.count == "1 / 3" and "biggest" not in player.text("#clue")[0]
    # Only the letters that are missing, this time.
    places = player.value("squarePlaces(game.picked)")
    player.type("".join(place["letter"] for place in places if not place["known"]))
    player.wait_until("game.count === 2")


def test_a_long_clue_and_a_long_word_are_whole_on_a_phone(play):
    entries = (Entry("antidisestablishment", "A very long clue. " * 9), Entry("tin", "A metal"))
    player = play(page=page_of(pack("crossword scramble", entries)), link="#1", screen=PHONE)
    for _ in entries:
        player.click("#next-word")
        assert player.each("#clue", "it.scrollHeight - it.clientHeight") == [0]
        assert player.can_touch("#hint") and player.can_touch(".caret")
    player.go("#2")
    assert min(player.each("#work .boxes i", "it.offsetWidth")) >= 24
    assert player.value("document.documentElement.scrollWidth") <= PHONE[0]


def test_a_mystery_word_fills_in_as_its_squares_are_solved(play):
    player = play(page=page_of(pack("crossword", options=(("mystery", "wish"),))))
    assert player.text(".mystery i") == [""] * 4 and len(player.text("#grid .shaded")) == 4
    player.click("#entry")
    type_every_word(player)
    assert "".join(player.text(".mystery i")) == "WISH"
    assert player.text("#message") == ["Mystery word: wish"]


def test_a_word_fit_takes_a_word_from_its_list(play):
    player = play(page=page_of(pack("word-fit")), screen=PHONE)
    picked = player.value("game.picked")
    assert not player.sees(".words [aria-pressed=true]")
    player.click(f"#word-{(picked + 1) % 3}")
    assert player.count == "0 / 3"
    player.click(f"#word-{picked}")
    assert player.count == "1 / 3"


def test_accents_count_in_spelling_and_have_keys_but_a_bare_grid_forgives_them(play):
    entries = (Entry("été", "Il fait chaud"), Entry("tête", "Sur le cou"))
    work = pack("abc-order crossword", entries, language="fr", keep_accents=False)
    player = play(page=page_of(work), link="#1")
    player.click("#field-0")
    player.type("ete")
    player.press("Enter")
    assert (player.count, player.text("#status")) == ("0 / 2", ["Presque ! Vérifie les accents."])
    player.press("Backspace Backspace Backspace")
    assert player.text("#accents button") == ["é", "ê"]
    player.click("#accents button")
    player.type("TÉ")
    assert (player.count, player.focus) == ("1 / 2", "field-1")
    player.go("#2")
    player.click("#entry")
    player.type(answers(player)[0])
    assert player.count == "1 / 2"


def test_an_input_method_is_left_to_finish(play, browser):
    if not isinstance(browser, Chromium):
        pytest.skip("Firefox cannot be driven through an input method")
    entries = (Entry("ねこ", "にゃあ"), Entry("こども", "おとなではない"))
    player = play(page=page_of(pack("crossword", entries)), screen=PHONE)
    player.click("#entry")
    word = answers(player)[0]
    browser.compose(["n", "にほんごにほんご", word], "")
    assert (player.count, player.each("#entry", "it.value")) == ("0 / 2", [word])
    browser.compose([], word)
    assert (player.count, player.each("#entry", "it.value")) == ("1 / 2", [""])


def test_hints_begin_a_word_or_narrow_the_choice_and_the_third_gives_it(play):
    entries = tuple(Entry(word, word[::-1]) for word in ("whale", "shark", "coral", "squid"))
    player = play(page=page_of(pack("scramble match", entries)), link="#1")
    word = answers(player)[0]
    for shown in (1, 3):
        player.click("#hint")
        assert "".join(player.text("#word-0 .boxes i")) == word[:shown]
    player.click("#hint")
    assert player.count == "1 / 4"
    player.go("#2")
    player.click("#word-1")
    player.click("#offer-2")
    assert (player.count, player.text("#status")) == ("0 / 4", ["Not quite. Try again."])
    for left in (3, 2):
        player.click("#hint")
        likely = player.each(".offers button:not(.unlikely)", "it.id")
        assert len(likely) == left and "offer-1" in likely


@pytest.mark.parametrize("activity", ["scramble", "missing-letters"])
@pytest.mark.parametrize("lower_case", [False, True])
def test_every_box_knows_its_letter(activity, lower_case):
    words = ("Straße", "o'clock", "T-shirt", "el/la novio/a", "le chat", "Paris", "किताब", "cat 🐱")
    settings = {"lower_case": lower_case, "skip_articles": True, "level": Level.EASY}
    (worksheet,) = make_worksheets(pack(activity, tuple(map(Entry, words)), **settings))
    items = [item for item in items_in(sheet_for(worksheet).body) if item.letters]
    assert len(items) == len(words)
    for item in items:
        assert len(solution_of(item, "")) == len(item.letters), item
