import hashlib
import unicodedata

from wordsearch_resources import resource

FILES = sorted(resource("rude", "1").glob("*.txt"), key=lambda path: path.name)
MILD_FILES = sorted(resource("rude", "2").glob("*.txt"), key=lambda path: path.name)


def test_the_lists_hold_only_sorted_lower_case_letters():
    assert {"en", "es", "fr", "de", "he", "ru", "tr"} <= {path.stem for path in FILES}
    for path in (*FILES, *MILD_FILES):
        words = path.read_text("utf-8").splitlines()
        assert words == sorted({word.lower() for word in words})
        assert {unicodedata.category(letter)[0] for word in words for letter in word} <= {"L", "M"}


def test_english_covers_hate_terms_and_mild_swearing():
    words = set(resource("rude", "1", "en.txt").read_text("utf-8").split())
    assert {"kkk", "nazi", "damn", "crap", "piss", "wtf", "idiot"} <= words
    assert min(map(len, words)) == 3


def test_the_lists_of_algorithm_one_never_change():
    """They decide grids, so an edit would change what old seeds give."""
    text = "".join(path.stem + path.read_text("utf-8") for path in FILES)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "62e8877b769672c4"


def test_the_lists_and_frequencies_of_algorithm_two_never_change():
    counts = (resource("vocabulary", "frequencies", f"{x}.txt") for x in ("en", "es", "fr", "de"))
    text = "".join(path.stem + path.read_text("utf-8") for path in (*MILD_FILES, *counts))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "2dfe7a8caea4f33d"
