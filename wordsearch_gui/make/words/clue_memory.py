"""The clues and sentences that the teacher has written, kept to be offered again."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args
from urllib.parse import quote

from PySide6.QtCore import QSettings

from wordsearch_gui.session.preferences import data_folder

Field = Literal["clue", "sentence"]


class Written(NamedTuple):
    field: Field
    word: str
    text: str


def remember(written: Iterable[Written]) -> None:
    """Each in place of any earlier one for its word."""
    store = _store()
    for field, word, text in written:
        if text:
            store.setValue(_key(field, word), f"{word}\t{text}")


def recall(field: Field, words: Iterable[str]) -> dict[str, str]:
    store = _store()
    texts = {word: _read(store, field, _key(field, word)).text for word in words}
    return {word: text for word, text in texts.items() if text}


def everything() -> list[Written]:
    store = _store()
    keys = ((f, key) for f in get_args(Field) for key in store.allKeys() if key.startswith(f"{f}/"))
    written = (_read(store, field, key) for field, key in keys)
    return sorted(written, key=lambda each: (each.word.casefold(), each.field))


def forget(written: Iterable[Written]) -> None:
    store = _store()
    for field, word, _ in written:
        store.remove(_key(field, word))


def _store() -> QSettings:
    """It merges what several windows write."""
    return QSettings(str(data_folder() / "my-clues.ini"), QSettings.Format.IniFormat)


def _key(field: Field, word: str) -> str:
    return f"{field}/{quote(word.casefold(), safe='', errors='replace')}"


def _read(store: QSettings, field: Field, key: str) -> Written:
    word, _, text = str(store.value(key, "")).partition("\t")
    return Written(field, word, text)
