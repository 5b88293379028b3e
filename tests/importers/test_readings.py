"""Vocabulary as teachers keep it, topics for a book, and the doubt that is shown."""

import csv
import io
import json
from pathlib import Path

import pytest

from importers.office_files import docx, xlsx
from importers.test_word_lists import brief
from wordsearch_engine.cli.main import main
from wordsearch_engine.importers.list_files import read_sections, read_word_list
from wordsearch_engine.importers.lists import weights
from wordsearch_engine.importers.lists.choices import Skipped
from wordsearch_engine.importers.lists.word_lists import Choices, parse_word_list
from wordsearch_engine.library.clues.suggesting import with_suggestions
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.library.word_lists import LibraryList, save_list
from wordsearch_engine.model.puzzle import Entry

LAYOUTS = json.loads(Path(__file__).with_name("list_layouts.json").read_bytes())
UNCLEAR = LAYOUTS.pop("unclear")
EXAMPLES = {text: expected for kind in LAYOUTS.values() for text, expected in kind.items()}


@pytest.mark.parametrize("kind", LAYOUTS)
def test_layouts(kind):
    assert {text: brief(parse_word_list(text)) for text in LAYOUTS[kind]} == LAYOUTS[kind]


def test_what_is_unclear_is_read_right_or_doubted():
    for text, expected in UNCLEAR.items():
        words = parse_word_list(text)
        assert words.is_doubtful or brief(words) == expected, text


def test_the_weights_decide(monkeypatch):
    monkeypatch.setattr(weights, "weigh", lambda *_: 0)
    right = sum(brief(parse_word_list(text)) == EXAMPLES[text] for text in EXAMPLES)
    assert right < len(EXAMPLES) / 2


@pytest.mark.parametrize(
    "text",
    [
        "otter,barn owl\nmole,red fox\nvole,fruit bat\nstoat,roe deer",
        "oak\tsilver birch\nash\thorse chestnut\nelm\tweeping willow\nyew\tScots pine",
        "red;blue\ngreen;pink\nblack;white\ngrey;brown",
        "kot,pies\nkrowa,koń\nowca,koza\nmysz,lis",
    ],
)
def test_two_columns_of_bare_words_are_doubtful(text):
    assert parse_word_list(text).is_doubtful


def test_one_word_set_off_on_top_is_kept_in_doubt_unless_it_is_a_plural():
    assert parse_word_list("Apple\n\nPear\nPlum\nFig").is_doubtful
    titled = parse_word_list("Trees\n\nOak\nAsh\nElm")
    assert (titled.title, brief(titled), titled.is_doubtful) == ("Trees", "Oak|Ash|Elm", False)


def test_a_line_divided_at_a_bare_hyphen_is_doubted():
    assert parse_word_list("owl - hoots\nfox - digs\nwell-known\nhen - lays").is_doubtful


def test_a_reading_in_brackets_is_kept():
    assert brief(parse_word_list("本（ほん）\n水（みず）")) == "本=ほん|水=みず"
    assert brief(parse_word_list("本（ほん） - book\n水（みず） - water")).startswith(
        "本=book (ほん)"
    )


def test_tags_in_a_clue_stay_unless_the_text_is_markup():
    text = "Word,Clue\nlink,made with <a>\nless,as in x<y and y>z"
    assert brief(parse_word_list(text)) == "link=made with <a>|less=as in x<y and y>z"


def test_word_tables_with_two_words_in_a_cell_and_unknown_names():
    table = [["Szó", "Kiejtés", "Jelentés"], ["owl (n)", "/aʊl/", "bagoly"]]
    table += [["dig (v)\nden (n)", "/dɪɡ/", "ás\nodú"], ["fox (n)", "/fɒks/", "róka"]]
    assert brief(read_word_list(docx(table))) == "owl=bagoly|dig=ás|den=odú|fox=róka"


def test_a_word_and_its_clue_in_each_cell():
    table = [["owl: hoots", "fox: digs"], ["hen: lays", "cod: swims"]]
    assert brief(read_word_list(docx(table))) == "owl=hoots|fox=digs|hen=lays|cod=swims"


def test_a_dash_at_the_end_of_bold_type():
    text = "**owl -**Hoots at night\n**fox** -Digs a den\n**hen** - Lays eggs"
    assert brief(parse_word_list(text)) == "owl=Hoots at night|fox=Digs a den|hen=Lays eggs"


def test_a_spelling_list_never_opens_the_review():
    for text in LAYOUTS["spelling lists"]:
        words = parse_word_list(text)
        assert not words.is_doubtful and not words.prose, text


def test_a_few_sentences_among_good_words_are_doubtful():
    text = "owl\nfox\nbat\nhen\ncod\n" + "An animal that hunts in the dark of the night\n" * 2
    words = parse_word_list(text)
    assert words.is_doubtful and "the" not in [entry.word for entry in words.entries]


def test_a_reading_that_rests_on_the_dictionary_alone_opens_the_review():
    for text in LAYOUTS["two languages"]:
        words = parse_word_list(text)
        assert words.is_doubtful and "but may be" in words.warnings[0], text


def test_an_entry_unlike_the_rest_is_named():
    words = parse_word_list("owl: hoots\nfox: digs\nSet by class 4: May\nhen: lays\ncod: swims")
    assert words.is_doubtful and "“Set by class 4: May”" in words.warnings[0]


def test_a_stray_line_among_labelled_cards_is_reported():
    cards = [f"Term: {word}\nMeaning: an animal" for word in ("owl", "fox", "bat")]
    words = parse_word_list("\n".join([cards[0], "Badger", *cards[1:]]))
    assert len(words.entries) == 3 and any("Badger" in item.text for item in words.skipped)


def test_the_top_row_of_a_markdown_table_can_be_taken_for_words():
    text = "| oie | goose |\n|-|-|\n| âne | donkey |"
    words = parse_word_list(text, choices=Choices(has_header=False))
    assert brief(words) == "oie=goose|âne=donkey"


def test_a_list_amid_long_remarks_is_no_prose():
    words = parse_word_list(f"{PROSE}\n{PROSE}\nleaf\nroot\nstem\npetal\nsepal")
    assert brief(words) == "leaf|root|stem|petal|sepal" and not words.prose


def test_a_long_plain_list_is_read_whole():
    listed = [a + b + c for a in "bcdfghjklm" for b in "aeiou" for c in "bcdfghjklmnprstvw"]
    words = parse_word_list("\n".join(["Week 1", *listed]))
    assert (brief(words), words.title) == ("|".join(listed), "Week 1")
    assert brief(parse_word_list("\n".join([*listed, "owl, fox"]))).endswith("|owl|fox")


@pytest.mark.parametrize("sign", ["////", " - ", "\t"])
def test_long_sayings_with_their_meanings_are_a_list(sign):
    sayings = {
        "too many cooks spoil the broth": "A job goes badly when too many people help with it.",
        "a stitch in time saves nine": "Mend a thing early, and you will have less to do later.",
        "look before you leap": "Think about what may happen before you do anything.",
        "the grass is greener next door": "What other people have always seems to be better.",
    }
    words = parse_word_list("\n".join(map(sign.join, sayings.items())))
    assert {entry.word: entry.clue for entry in words.entries} == sayings and not words.prose


PAGES = {
    '<ul class="menu"><li><a href="/">Home</a></ul><ol><li>owl<li>fox</ol><p>© Oak': "owl|fox",
    "<ul><li>Birds<ul><li>owl<li>hen</ul><li>Fish<ul><li>cod<li>eel</ul></ul>": "owl|hen|cod|eel",
    "<p><b>Reef –</b> a ridge<p><b>Cove –</b> a bay": "Reef=a ridge|Cove=a bay",
    "<p><b>Reef</b> ridge of coral<p><b>Tidal flat</b> plain of wet mud<p><b>Cove</b> small bay": (
        "Reef=ridge of coral|Tidal flat=plain of wet mud|Cove=small bay"
    ),
}


@pytest.mark.parametrize(("page", "expected"), PAGES.items())
def test_web_pages(page, expected):
    assert brief(read_word_list(f"<html>{page}".encode())) == expected


def test_a_very_wide_sheet_is_read_whole_and_asks_nothing():
    names = [f"Topic {number}" for number in range(1, 41)]
    rows = [names, *([word] * 40 for word in ("owl", "fox", "bat"))]
    read = read_sections(as_csv(rows).encode())
    assert [(x.title, len(x.entries)) for x in read.sections] == [(name, 3) for name in names]
    assert not read.warnings


def test_taking_the_words_from_the_right_is_told():
    assert parse_word_list("a bird of the night - owl\na wild red dog - fox").is_ambiguous


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


FORMS = {
    "csv": as_csv,
    "named": lambda rows: as_csv([["Word", "Clue"], *rows]),
    "tabs": lambda rows: "\n".join(map("\t".join, rows)),
    "dashes": lambda rows: "\n".join(" - ".join(filter(None, row)) for row in rows),
    "colons": lambda rows: "\n".join(": ".join(filter(None, row)) for row in rows),
    "numbered": lambda rows: "\n".join(
        f"{n}. " + " – ".join(filter(None, row)) for n, row in enumerate(rows, 1)
    ),
}


STARTERS = starter_lists()


@pytest.mark.parametrize("form", FORMS)
def test_the_starter_lists_read_back(form):
    for starter in STARTERS[::6]:
        entries = with_suggestions(starter.weekly()[0].entries, starter.language)
        rows = [[entry.word, entry.clue] for entry in entries]
        read = parse_word_list(FORMS[form](rows))
        assert [[entry.word, entry.clue] for entry in read.entries] == rows, starter.title
        are_bare = form in ("csv", "tabs") and all(" " not in clue for _, clue in rows[:3])
        assert (are_bare or not read.is_doubtful) and not read.prose, starter.title


@pytest.mark.parametrize("separator", ["\n", ", ", "\n\n"])
def test_the_starter_lists_read_back_without_clues(separator):
    for starter in STARTERS:
        words = [entry.word for entry in starter.entries]
        assert brief(parse_word_list(separator.join(words))) == "|".join(words)


def test_a_saved_list_reads_back(tmp_path):
    entries = (Entry("owl", "It hoots"), Entry("wren"))
    read = read_word_list(save_list(tmp_path, LibraryList("Birds", entries)).path.read_bytes())
    assert (read.title, read.entries) == ("Birds", entries)


TOPICS = {
    "Birds": ["owl", "hen", "emu"],
    "Fruit": ["fig", "plum", "lime"],
    "Sea": ["cod", "eel", "ray"],
}
PAIRS = [[topic, word] for topic, words in TOPICS.items() for word in words]
COLUMNS = [list(TOPICS), *map(list, zip(*TOPICS.values(), strict=True))]
ROWS = [[topic, *words] for topic, words in TOPICS.items()]
BOOKS = {
    "columns": as_csv(COLUMNS),
    "rows": as_csv(ROWS),
    "named rows": as_csv([["Theme", "Word 1", "Word 2", "Word 3"], *ROWS]),
    "pairs": as_csv(PAIRS),
    "named pairs": as_csv([["Theme", "Word"], *PAIRS]),
    "merged topics": as_csv([[topic * (word == TOPICS[topic][0]), word] for topic, word in PAIRS]),
    "words in a cell": as_csv(
        [["Topic", "Words"], *([t, ", ".join(w)] for t, w in TOPICS.items())]
    ),
    "labels": "\n".join(f"{topic}: {', '.join(words)}" for topic, words in TOPICS.items()),
    "groups": "\n\n".join(map("\n".join, ROWS)),
    "markdown": "# Our book\n"
    + "".join(f"## {row[0]}\n- " + "\n- ".join(row[1:]) + "\n" for row in ROWS),
    "json": json.dumps(TOPICS),
    "sheets": lambda: xlsx(**{t: [["Word"], *zip(words)] for t, words in TOPICS.items()}),
    "sheet of columns": lambda: xlsx(Sheet1=[["Our book"], [], *COLUMNS]),
    "word": lambda: docx(*(x for t, *words in ROWS for x in [(t, "Heading 1"), *words])),
}


@pytest.mark.parametrize("layout", BOOKS)
def test_topics_for_a_book(layout):
    data = BOOKS[layout]() if callable(BOOKS[layout]) else BOOKS[layout].encode()
    sections = read_sections(data).sections
    assert {x.title: [entry.word for entry in x.entries] for x in sections} == TOPICS
    chosen = read_word_list(data, section=1)
    assert (chosen.title, brief(chosen)) == ("Fruit", "fig|plum|lime")


def test_two_columns_are_topics_only_for_a_book_and_never_when_named_as_languages():
    data = b"Birds,Fruit\nowl,fig\nhen,plum"
    assert [x.title for x in read_sections(data).sections] == ["Birds", "Fruit"]
    assert read_word_list(data).is_ambiguous
    assert len(read_sections(b"English,French\nowl,hibou\nhen,poule").sections) == 1


def test_a_poor_reading_is_doubtful_and_says_so():
    poor = parse_word_list("a{1}b c<2>d\n[[x]] = ~y\nq^r $s$ t\n\\u \\v\n%w% @z")
    assert poor.is_doubtful and poor.is_ambiguous and "check the words" in poor.warnings[0]
    assert not parse_word_list("owl\nfox\nbat\nhen").is_doubtful


def test_every_line_can_be_taken_as_it_is():
    words = parse_word_list("Week 1\nsalt, pepper\nowl", choices=Choices(reading="lines"))
    assert brief(words) == "Week 1|salt, pepper|owl"


def test_notices_are_cut_between_words():
    notice = Skipped("photosynthesis " * 9, "a remark").notice
    assert notice == f"Skipped “{'photosynthesis ' * 4}…”: a remark."


PROSE = (
    "Plants make their food by photosynthesis, which needs light. The green pigment is called "
    "chlorophyll. It lies in the chloroplasts of every leaf, where sugar is made from water."
)


def test_prose_is_told_from_lists_of_sentences():
    wrapped = PROSE.replace("light. ", "light.\n").replace("of every", "of\nevery")
    commas = "Every flower has four rings of parts, sepals, petals, stamens and a carpel. " * 3
    assert parse_word_list(f"{commas.strip()}\n\n{commas.strip()}").prose
    for text in (PROSE, wrapped, f"Plants\n\n{PROSE}", f"# Leaf\n{PROSE}\n# Sun\n{PROSE}"):
        assert parse_word_list(text).prose
    glossary = (
        "Leaf: The part of a plant that makes its food.\nRoot: The part that takes up water.\n"
    )
    assert not parse_word_list(glossary + "Stem: The part that holds up the leaves.").prose


def test_a_file_of_prose_gives_its_key_terms_with_bold_ones_first():
    page = "<html><p>" + PROSE.replace("sugar", "<b>sugar</b>")
    words = read_word_list(page.encode())
    assert (
        words.is_doubtful and words.entries[0].word == "sugar" and "____" in words.entries[0].clue
    )
    assert "chlorophyll" in brief(words) and "the" not in [entry.word for entry in words.entries]


def test_terms_and_pictures_on_the_command_line(tmp_path, capsys):
    path = tmp_path / "text.txt"
    path.write_text(PROSE)
    assert main(["words", str(path), "--terms", "2", "--json"], object) == 0
    assert len(json.loads(capsys.readouterr().out)["entries"]) == 2
    path.write_text("perro\nporque")
    assert main(["words", str(path), "--pictures", "--language", "es", "--json"], object) == 0
    dog, because = json.loads(capsys.readouterr().out)["entries"]
    assert dog["picture"] in ("🐶", "🐕") and because["picture"] is None
    assert main(["words", str(path), "--reading", "side-by-side"], object) == 2


@pytest.mark.parametrize("ending", ["wordsearch", "ipuz", "txt", "csv"])
def test_a_puzzle_file_stands_for_its_list(tmp_path, ending):
    listed, puzzle = tmp_path / "list.txt", tmp_path / f"puzzle.{ending}"
    listed.write_text("owl - a night bird\nice cream - cold, sweet")
    assert main(["make", "--from", str(listed), "--title", "Mix", "-o", str(puzzle)], object) == 0
    words = read_word_list(puzzle.read_bytes())
    assert (brief(words), words.title) == ("owl=a night bird|ice cream=cold, sweet", "Mix")


def test_a_list_in_a_pdf():
    from fpdf import FPDF

    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Helvetica", size=12)
    for number, row in enumerate(
        [("Word", "Meaning"), ("owl", "a night bird"), ("fox", "a wild dog")]
    ):
        pdf.text(20, 30 + 7 * number, row[0])
        pdf.text(70, 30 + 7 * number, row[1])
    assert brief(read_word_list(bytes(pdf.output()))) == "owl=a night bird|fox=a wild dog"


def test_a_column_that_is_passed_over_is_told():
    words = parse_word_list("owl\tcat2\nfox\tdog3\nbat\then4")
    assert brief(words) == "owl|fox|bat" and "with no clues" in words.warnings[-2]
    assert not parse_word_list("1\towl\n2\tfox\n3\tbat").warnings


NAMED = "word,pos,definition,score\nowl,n.,a night bird,4\ndig,v.,to make a hole,9"


def test_one_list_is_not_offered_as_several():
    text = "word,type,meaning,example\nowl,bird,it hoots,An owl sat.\nfox,dog,it digs,A fox ran."
    assert "side-by-side" not in parse_word_list(text).readings


def test_a_long_line_of_words_can_be_read_as_words():
    words = parse_word_list("owl fox hen " * 200, choices=Choices(reading="words"))
    assert (words.reading, len(words.entries)) == ("words", 600)


def test_unused_columns_are_named():
    assert parse_word_list(NAMED).warnings == ("These columns were not used: pos, score.",)


@pytest.mark.parametrize(
    "text", [NAMED, "List 1,cat,dog,emu\nList 2,fig,yam,nut", "cat, dog, eel."]
)
def test_each_reading_on_offer_gives_words(text):
    offered = parse_word_list(text).readings
    assert "cells" in offered
    for name in offered:
        words = parse_word_list(text, choices=Choices(reading=name))
        assert words.entries and words.reading == name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("columns", "cat=gato|dog=perro"),
        ("cells", "cat|gato|dog|perro"),
        ("topic-rows", "gato|perro"),
        ("topic-columns", "dog|perro"),
    ],
)
def test_a_table_reading_can_be_asked_of_any_sign(name, expected):
    words = parse_word_list("cat@@gato\ndog@@perro", choices=Choices(reading=name))
    assert (words.reading, brief(words)) == (name, expected)
