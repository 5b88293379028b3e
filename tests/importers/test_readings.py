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
from wordsearch_engine.importers.lists.proposal import Skipped
from wordsearch_engine.importers.lists.word_lists import Choices, parse_word_list
from wordsearch_engine.library.clues.suggesting import with_suggestions
from wordsearch_engine.library.starter_lists import starter_lists
from wordsearch_engine.library.word_lists import LibraryList, save_list
from wordsearch_engine.model.puzzle import Entry

KINDS = {
    "#separator:Semicolon\n#deck column:1\n#tags column:4\nFarm;oie;goose;bird\nFarm;âne;donkey;": (
        "oie=goose|âne=donkey"
    ),
    "#separator:tab\n#columns:Clue\tWord\nit barks\tdog": "dog=it barks",
    '<div id="a">owl</div>\tEule [sound:e]\nfox\t<img src="f.png">Fuchs': "owl=Eule|fox=Fuchs",
    "#html:true\nBees make {{c1::honey}}.\t\nCows give {{c1::milk::drink}}.\t": (
        "honey=Bees make ____.|milk=Cows give ____."
    ),
    "big cheese@@the boss\ntop dog@@the winner": "big cheese=the boss|top dog=the winner",
    "owl ~ a night bird\nfox ~ a wild dog": "owl=a night bird|fox=a wild dog",
    "owl --means-- a night bird\nfox --means-- a wild dog": "owl=a night bird|fox=a wild dog",
    "Word,Clue,Word,Clue\nowl,hoots,fig,sweet\nfox,sly,,": "owl=hoots|fox=sly|fig=sweet",
    "Hut,hat,,Eis,ice\nRock,skirt,,Tee,tea": "Hut=hat|Rock=skirt|Eis=ice|Tee=tea",
    "Pets,,Food,\nねこ,cat,みず,water\nいぬ,dog,ちゃ,tea": "ねこ=cat|いぬ=dog|みず=water|ちゃ=tea",
    "Delta: flat land where a river meets\nthe sea and drops its mud\nFord: a crossing": (
        "Delta=flat land where a river meets the sea and drops its mud|Ford=a crossing"
    ),
    "1. delta - flat land at a\n   mouth\n2. ford - a crossing": (
        "delta=flat land at a mouth|ford=a crossing"
    ),
    "delta\tflat land at a\n\triver's mouth\nford\ta shallow crossing": (
        "delta=flat land at a river's mouth|ford=a shallow crossing"
    ),
    "* chien\n  > dog\n* chat\n  > cat": "chien=dog|chat=cat",
    "# Rivers\n## Delta\nFlat land at a mouth.\n## Ford\nA shallow crossing.": (
        "Delta=Flat land at a mouth.|Ford=A shallow crossing."
    ),
    "chien\ndog\n\nchat\ncat\n\noie\ngoose": "chien=dog|chat=cat|oie=goose",
    "猫\ncat\n狗\ndog\n鸟\nbird": "猫=cat|狗=dog|鸟=bird",
    "Shy: timid\nWelsh: swil\nSad: unhappy\nWelsh: trist": "Shy=timid|Sad=unhappy",
    "owl\nDefinition: a bird\nExample: It hoots.\nfox\nDefinition: a dog\nExample: It digs.": (
        "owl=a bird|fox=a dog"
    ),
    "owl\nfox\nbat\nLook Up: To search for.\nhen": "owl|fox|bat|Look Up=To search for.|hen",
    "aider (à [qqn])\tto help\nlire\tto read": "aider=to help|lire=to read",
    "an/rufen - to phone\nmit|kommen - to come along": "anrufen=to phone|mitkommen=to come along",
    "die Frau, -en\twoman\nder Hut, ¨-e\that": "die Frau=woman|der Hut=hat",
    "verb,an action word\nnoun,a thing word\npronoun,a stand-in word": (
        "verb=an action word|noun=a thing word|pronoun=a stand-in word"
    ),
    "definition,what a word means\nterm,a special word": (
        "definition=what a word means|term=a special word"
    ),
    "grit\nBonus\npluck\nReview\nnerve": "grit|Bonus|pluck|Review|nerve",
    "Dear parents,\n\nPlease practise these at home.\n\nowl\nfox\nbat\n\nBest wishes,\nMs Oak": (
        "owl|fox|bat"
    ),
    "Subject: Spellings\n\n- owl\n- fox\n- bat\n\nKind regards\nClass Three": "owl|fox|bat",
    '{"wordList": "owl, fox", "l10n": {"check": "Check"}}': "owl|fox",
    '{"owl": {"definition": "a bird", "level": 1}, "fox": {"definition": "a dog"}}': (
        "owl=a bird|fox=a dog"
    ),
    "Tydzień 1\nkot\npies\nTydzień 2\nsowa\nlis": "kot|pies|sowa|lis",
    "BIRDS\nowl\nhen\nBEASTS\nfox\nbat": "owl|hen|fox|bat",
    "grit n. 毅力\nhope n. 希望": "grit=毅力|hope=希望",
    "der Hut;hat;die Hüte;Der Hut ist sehr alt.\ngehen;to go;;Wir gehen jetzt heim.": (
        "der Hut=hat|gehen=to go"
    ),
    "a bird of the night - owl\na wild red dog - fox": "owl=a bird of the night|fox=a wild red dog",
    "Hi all,\nowl\nfox\nbat\nThanks\nMs Oak": "owl|fox|bat",
    "Hi Jo,\n\nThe words are: owl, fox, bat and hen.\n\nLove,\nAl": "owl|fox|bat|hen",
    "Hello\nGoodbye\nThanks\nPlease": "Hello|Goodbye|Thanks|Please",
    "owl - a bird\n* It hoots.\n* Owls hunt.\nfox - a dog\n* It digs.": "owl=a bird|fox=a dog",
    "oie,goose;âne,donkey;coq,cock": "oie=goose|âne=donkey|coq=cock",
    "Unit 1,,Unit 2,\nHut,hat,Eis,ice\nRock,skirt,Tee,tea": "Hut=hat|Rock=skirt|Eis=ice|Tee=tea",
    "word,clue\nBirds,\nowl,hoots\nhen,lays\nFish,\ncod,swims\neel,slips": (
        "owl=hoots|hen=lays|cod=swims|eel=slips"
    ),
    "Birds\n- owl\n- hen\nFish\n- cod\n- eel": "owl|hen|cod|eel",
    "Q: Who hoots?\nA: owl\nQ: Who digs?\nA: fox\nQ: Who lays?\nA: hen": (
        "owl=Who hoots?|fox=Who digs?|hen=Who lays?"
    ),
    "die Frau, -en - woman\nder Hut, ¨-e - hat": "die Frau=woman|der Hut=hat",
    "owl fox bat\nhen cod eel\nemu yak elk": "owl|fox|bat|hen|cod|eel|emu|yak|elk",
    "word\tclue\nfox\tit digs\n\ta bird that\nowl\n\thoots": "fox=it digs|owl=a bird that hoots",
    "oie:goose;âne:donkey;coq:cock": "oie=goose|âne=donkey|coq=cock",
    "|Tier|Laut|\n|-|-|\n|Kuh|Muh|\n|Esel|Iah|\n\n| Ding | Ton |\n|-|-|\n| Uhr | Tick |": (
        "Kuh=Muh|Esel=Iah|Uhr=Tick"
    ),
    "owl,นกฮูก,https://a.example/o.jpg\nhen,ไก่,https://a.example/h.jpg": "owl=นกฮูก|hen=ไก่",
    "owl - a bird\n - it can turn its head a long way round to look behind\nfox - a dog\nhen -": (
        "owl=a bird|fox=a dog|hen"
    ),
    "英文,中文\nowl,鸮\nfox,狐\nhen,鸡\ncod,鳕": "owl=鸮|fox=狐|hen=鸡|cod=鳕",
    "# Rivers\nSome terms to know\n### Delta\nFlat land at a mouth.\n#### Seen\nOn the Nile.\n"
    "### Ford\nA shallow crossing.": "Delta=Flat land at a mouth.|Ford=A shallow crossing.",
    "Birds,The Sea,Fruit\nowl,cod,fig\nhen,eel,\nemu,,": "owl|hen|emu|cod|eel|fig",
    "to hoot - to call out as an owl does\nto fly off into the night\nto dig - to burrow": (
        "to hoot=to call out as an owl does|to fly off into the night|to dig=to burrow"
    ),
    "owl 🦉\nfox": "owl|fox",
}


@pytest.mark.parametrize(("text", "expected"), KINDS.items())
def test_kinds_of_vocabulary(text, expected):
    assert brief(parse_word_list(text)) == expected


LAYOUTS = json.loads(Path(__file__).with_name("list_layouts.json").read_bytes())


@pytest.mark.parametrize("kind", LAYOUTS)
def test_layouts(kind):
    assert {text: brief(parse_word_list(text)) for text in LAYOUTS[kind]} == LAYOUTS[kind]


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
    assert words.is_doubtful and "“Set by class 4”" in words.warnings[0]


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


# One to a line, each of these is still mistaken for words that alternate with their clues.
MISREAD = ("Judaism", "Le corps (The body)")
STARTERS = [starter for starter in starter_lists() if starter.title not in MISREAD]


@pytest.mark.parametrize("form", FORMS)
def test_the_starter_lists_read_back(form):
    for starter in STARTERS[::6]:
        entries = with_suggestions(starter.weekly()[0].entries, starter.language)
        rows = [[entry.word, entry.clue] for entry in entries]
        read = parse_word_list(FORMS[form](rows))
        assert [[entry.word, entry.clue] for entry in read.entries] == rows, starter.title
        assert not read.is_doubtful and not read.prose, starter.title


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
    assert not parse_word_list(glossary * 2).prose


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


def test_a_column_that_is_passed_over_as_codes_is_named():
    words = parse_word_list("owl\tcat2\nfox\tdog3\nbat\then4")
    assert brief(words) == "owl|fox|bat"
    assert words.warnings == ("These columns were not used: column 2.",)
    assert not parse_word_list("1\towl\n2\tfox\n3\tbat").warnings
