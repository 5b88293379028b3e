"""Refusals that the classic and the classroom rules share."""

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

_LONGEST_SHOWN = 120


def way_out(suggested_size: int | None, has_message: bool = False) -> str:
    if suggested_size is not None:
        return tr("use size {size}", size=suggested_size)
    if has_message:
        return tr("use fewer words or a shorter message")
    return tr("use fewer or shorter words")


def too_long(word: str, rows: int, columns: int, suggested_size: int | None) -> InputError:
    message = tr(
        "“{word}” is too long for this {rows} × {columns} grid; {way_out}.",
        word=word if len(word) <= _LONGEST_SHOWN else f"{word[:_LONGEST_SHOWN]}…",
        rows=rows,
        columns=columns,
        way_out=way_out(suggested_size),
    )
    return InputError("word_too_long", message, word, suggested_size)


def no_fit(
    proved: bool,
    rows: int,
    columns: int,
    suggested_size: int | None,
    has_message: bool = False,
    has_shape: bool = False,
) -> InputError:
    grid = tr("{rows} × {columns}", rows=rows, columns=columns)
    values = {
        "what": tr("these words and the hidden message") if has_message else tr("these words"),
        "where": tr("this shape at {grid}", grid=grid) if has_shape else grid,
        "way_out": way_out(suggested_size, has_message),
    }
    if proved:
        message = tr("There is no way to fit {what} in {where}; {way_out}.", **values)
        return InputError("no_arrangement", message, None, suggested_size)
    message = tr(
        "No way to fit {what} in {where} was found, though one may exist; {way_out}.", **values
    )
    return InputError("search_exhausted", message, None, suggested_size)
