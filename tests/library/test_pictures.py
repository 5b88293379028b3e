import io
import tomllib
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from wordsearch_engine.layout.wording import wordings
from wordsearch_engine.library.drawings import catalogue, drawing_for, drawing_svg, kinds
from wordsearch_engine.library.own_pictures import is_small_png, own_picture
from wordsearch_engine.library.picture_words import picture_languages, plain
from wordsearch_engine.library.pictures import (
    picture_for,
    picture_name,
    pictures_of,
    search_pictures,
    split_emoji,
    unclear_pictures,
    with_typed_picture,
)
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.puzzle import Entry
from wordsearch_resources import resource

TEACHER = "🧑\u200d🏫"


def pictures(words, language=""):
    return pictures_of([Entry(word) for word in words.split(", ")], language)


def test_over_a_thousand_drawings_are_plain_vectors_in_both_inks():
    assert len(catalogue()) >= 1000
    for emoji in catalogue():
        for colour in (False, True):
            parts = {
                part.tag.partition("}")[2]
                for part in ElementTree.fromstring(drawing_svg(emoji, colour=colour)).iter()
            }
            assert "path" in parts, emoji
            assert not parts & {"image", "filter", "script"}, emoji
        assert picture_name(emoji)


@pytest.mark.parametrize("emoji", "🖕🍺🍷🚬🔫💣🔪🎰👙")
def test_what_is_not_for_children_has_no_drawing(emoji):
    assert drawing_for(emoji) is None


@pytest.mark.parametrize(
    ("language", "table"),
    [
        ("en", "hen 🐔, lorry 🚚, puppies 🐕, The Foxes 🦊, knives 🍴, mice 🐁, ice-cream 🍦"),
        ("en-GB", "snow man ⛄, an owl 🦉, tomatoes 🍅, to swim 🏊, cherry 🍒"),
        ("es", "los peces 🐟, ratones 🐁, naranja 🍊, leche 🥛, ARBOL 🌳, papa 🥔, papá 👨"),
        ("fr", "l’oiseau 🐦, les chevaux 🐎, des oeufs 🥚, pommes de terre 🥔, chien (m) 🐕"),
        ("de", "die Bäume 🌳, Kaese 🧀, Katzen 🐈, der Hund (-e) 🐕, FUSS 🦶, Kuchen 🍰"),
        ("it", "il gatto 🐈, le mele 🍎, l'albero 🌳, funghi 🍄"),
        ("pt", "o cão 🐕, maçãs 🍎, leões 🦁"),
        ("nl", "de hond 🐕, katten 🐈, het huis 🏠"),
        ("ru", "кошка 🐈, ежик 🦔, соба́ки 🐕"),
        ("uk", "кіт 🐈, мʼяч ⚽"),
        ("he", "הכלב 🐕, כֶּלֶב 🐕, סוסים 🐎"),
        ("ar", "الكلب 🐕, اسد 🦁, سيارات 🚗"),
        ("hi", "कुत्ते 🐕, चांद 🌙"),
        ("pl", "kot 🐈, jabłko 🍎, krowy 🐄"),
        ("tr", "kediler 🐈, İnek 🐄"),
        ("zh", "苹果 🍎, 大象 🐘"),
        ("ja", "ねこ 🐈, ネコ 🐈, 猫 🐈, りんご 🍎"),
    ],
)
def test_a_word_finds_its_picture(language, table):
    expected = dict(item.rsplit(" ", 1) for item in table.split(", "))
    assert {word: picture_for(word, language) for word in expected} == expected


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "because, slug, wasp, news, was, can, saw, left, pick, Wales, Wellington, well"),
        ("es", "sobre, te, una, más, solos, libertad"),
        ("fr", "mais, the, de, fils, vers, pâté, plus"),
        ("de", "schon, Reise, wollen, fahren, Küche, Küchen, Fischer, mal"),
        ("cy", "ci, cath, dog"),
    ],
)
def test_no_picture_is_better_than_a_wrong_one(language, words):
    assert not any(pictures(words, language))


def test_each_sheet_language_has_a_table_that_names_real_drawings_once():
    assert set(wordings()) <= set(picture_languages())
    for language in picture_languages():
        text = resource("pictures", "words", f"{language}.toml").read_text("utf-8")
        table = tomllib.loads(text)
        assert {*table["words"], *table["among-their-kind"]} <= set(catalogue())
        named = " ".join([*table["not-among"], *table.get("only-among", ())])
        assert set(named.split()) <= set(kinds().values())
        meanings = {}
        for emoji, words in {**table["words"], "": table["no-picture"]}.items():
            for word in filter(None, map(plain, words.split(","))):
                assert meanings.setdefault(word, emoji) == emoji, (language, word)


def test_a_word_with_two_meanings_follows_its_list():
    assert pictures("mouse, cat, dog")[0] == "🐁"
    assert pictures("mouse, keyboard, printer, laptop")[0] == "🖱"
    assert pictures("orange, apple, red, pear")[0] == "🍊"
    assert pictures("orange, red, green, blue")[0] == "🟠"
    assert pictures("saw, hammer, axe")[0] == "🪚"
    assert pictures("bulb, battery, plug")[0] == "💡"
    assert pictures("bulb, leaf, seedling, stem")[0] is None


@pytest.mark.parametrize(
    ("language", "word", "picture", "supporting", "other"),
    [
        ("en", "Turkey", "🦃", "hen, duck, goose", "France, Spain, Italy"),
        ("en", "cross", "✝", "church, prayer, Bible", "happy, sad, worried"),
        ("en", "bat", "🦇", "cat, hat, rat, mat", "wicket, bowler, cricket, over"),
        ("en", "cricket", "🦗", "ant, beetle, wasp", "wicket, bowler, bat"),
        ("en", "helmet", "⛑", "bike, scooter, safety", "sword, shield, legion, villa"),
        ("en", "seal", "🦭", "whale, crab, kelp", "king, charter, baron"),
        ("en", "table", ":table:", "chair, bed, lamp", "average, tally, graph, median"),
        ("en", "ruler", "📏", "pencil, book, glue", "empire, reign, king, tax, law"),
        ("es", "Chile", "🌶", "tomate, cebolla", "Perú, Bolivia, Cuba"),
        ("fr", "avocat", "🥑", "tomate, carotte", "notaire, tribunal, loi"),
        ("de", "Krebs", "🦀", "Fisch, Wal", "Grippe, Husten, Masern"),
        ("pt", "Peru", "🦃", "galo, pato", "Brasil, Chile"),
    ],
)
def test_a_word_with_several_meanings_needs_support(language, word, picture, supporting, other):
    assert pictures(f"{word}, {supporting}", language)[0] == picture
    assert pictures(f"{word}, {other}", language)[0] is None


def test_a_typed_emoji_needs_no_support():
    assert pictures("Turkey 🦃, France, Spain")[0] == "🦃"


def test_pictures_that_cannot_be_told_apart():
    shown = ["🔴", "🐈", "🤴", "👸", "🍴", "🍴", None, None, b"own"]
    assert [n for n, x in enumerate(unclear_pictures(shown, colour=True)) if x] == [4, 5]
    assert [n for n, x in enumerate(unclear_pictures(shown, colour=False)) if x] == [0, 2, 3, 4, 5]


def test_a_list_with_no_language_chosen_shows_its_own():
    assert pictures("perro, gato, casa") == ["🐕", "🐈", "🏠"]
    assert pictures("pain, chat, fromage, lait") == ["🍞", "🐈", "🧀", "🥛"]
    assert not any(pictures("pain, main"))
    assert not any(pictures("chat, chum, chop, lit, dent, pain"))


def test_the_teachers_choice_wins():
    entries = [Entry("cat", picture=p) for p in ("", "🐅", b"png", "☀\ufe0f", "🍺")]
    assert pictures_of(entries) == [None, "🐅", b"png", "☀", None]


@pytest.mark.parametrize(
    ("typed", "word", "picture"),
    [
        ("dog 🐶", "dog", "🐶"),
        ("🐶dog", "dog", "🐶"),
        ("hot ☀\ufe0f day", "hot day", "☀"),
        ("wave 👋🏽", "wave", "👋"),
        ("Miss Lee 👩🏾\u200d🏫", "Miss Lee", TEACHER),
        ("run 🏃\u200d♀\ufe0f", "run", "🏃"),
        ("one 1\ufe0f\u20e3", "one", "1\u20e3"),
        ("France 🇫🇷", "France", None),
        ("Lego® 1", "Lego® 1", None),
        ("🐶", "🐶", None),
    ],
)
def test_a_typed_emoji_leaves_the_word_and_becomes_its_picture(typed, word, picture):
    assert with_typed_picture(Entry(typed)) == Entry(word, picture=picture)


def test_an_emoji_alone_in_the_clue_is_the_picture():
    assert with_typed_picture(Entry("dog", "🐶")) == Entry("dog", picture="🐶")
    assert with_typed_picture(Entry("dog", "Not a 🐱")) == Entry("dog", "Not a 🐱")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(), st.sampled_from(["en", "de", "he", "ja", "xx"]))
def test_any_text_gives_a_bundled_drawing_or_none(text, language):
    assert picture_for(text, language) in {None, *catalogue()}
    assert set(search_pictures(text, language)) <= set(catalogue())
    word, _ = split_emoji(text)
    assert split_emoji(word) == (word, None)


def test_a_search_puts_the_named_drawing_first_and_then_uses_keywords():
    assert search_pictures("pumpkin")[0] == "🎃"
    assert "🥧" in search_pictures("pumpkin")
    assert search_pictures("eleph") == ["🐘"]
    assert search_pictures("arbol", "es")[0] == "🌳"
    assert search_pictures("tree", "es")[0] == "🌳"
    assert search_pictures("qqq") == []
    assert search_pictures("") == list(catalogue())


def saved(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def test_a_photograph_is_kept_small_upright_and_without_its_notes():
    photo = Image.merge("RGB", [Image.effect_noise((2400, 1600), 90) for _ in range(3)])
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010E: "at my house"})
    png = own_picture(saved(photo, "JPEG", exif=notes))
    assert Image.open(io.BytesIO(png)).size == (240, 360)
    assert len(png) < 100_000
    assert b"my house" not in png
    assert is_small_png(png)


def test_clip_art_loses_its_margins_and_keeps_its_clear_parts():
    art = Image.new("RGBA", (300, 300))
    art.paste("red", (100, 100, 200, 150))
    art.putpixel((150, 125), (0, 0, 0, 0))
    kept = Image.open(io.BytesIO(own_picture(saved(art, "PNG")))).convert("RGBA")
    assert kept.size == (100, 50)
    assert (kept.getpixel((0, 0)), kept.getpixel((50, 25))[3]) == ((255, 0, 0, 255), 0)


def test_a_blank_image_is_kept_and_other_files_are_refused():
    assert is_small_png(own_picture(saved(Image.new("RGB", (9, 9), "white"), "GIF")))
    assert not is_small_png(saved(Image.new("1", (9000, 9)), "PNG"))
    with pytest.raises(InputError, match="not a picture"):
        own_picture(b"cat, dog")
