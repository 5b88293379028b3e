import pytest

from wordsearch_engine.importers.files.decoding import decode, decode_text, decode_with_warnings
from wordsearch_engine.importers.list_files import read_word_list
from wordsearch_engine.model.errors import InputError


@pytest.mark.parametrize("text", ["café\nniño\n", "кошка\nёжик", "किताब\nपानी\n", "学校\n先生\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_with_or_without_a_mark(text, encoding):
    assert decode_with_warnings(text.encode(encoding)) == (text, ())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("¿Qué tal?\n¡Olé!\nniño", "cp1252"),
        ("Größe\nÄpfel", "cp1252"),
        ("don’t – “no”\n• one", "cp1252"),
        ("żółw\nksiążka\nłódź", "cp1250"),
        ("kočka\nřeka\nměsto\nžába", "cp1250"),
        ("cat,кошка\ndog,собака\nhouse,дом", "cp1251"),
        ("γάτα\nσκύλος\nθάλασσα", "cp1253"),
        ("שלום\nספר\nילדה", "cp1255"),
        ("كتاب\nمدرسة\nقلم", "cp1256"),
        ("café\nélève\nforêt", "mac_roman"),
    ],
)
def test_a_code_page_is_read_and_always_named(text, encoding):
    decoded, (warning,) = decode_with_warnings(text.encode(encoding))
    assert decoded == text and "UTF-8" in warning


@pytest.mark.parametrize("page", ["{}\nkuća", "<html><ul><li>{}<li>kuća"])
def test_a_list_in_a_code_page_is_doubtful(page):
    words = read_word_list(page.format("mačka").encode("cp1250"))
    assert words.is_doubtful and "UTF-8" in words.warnings[0]


def test_the_encoding_can_be_given():
    assert [decode(b"ko\xe8ka", page).text for page in ("cp1250", "cp1252")] == ["kočka", "koèka"]


def test_every_line_end():
    assert decode_text(b"a\r\nb\rc\nd\r\r\ne") == "a\nb\nc\nd\ne"


def test_utf8_with_a_line_added_in_a_code_page_is_not_passed_in_silence():
    assert decode("élève\nété\n".encode() + b"caf\xe9\nfin").warnings


@pytest.mark.parametrize("data", [bytes(range(256)), b"%PDF-1.4", b"{\\rtf1 cat}"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(InputError, match="save it as"):
        decode_text(data)
