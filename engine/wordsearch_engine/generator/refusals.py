"""Refusals that the classic and the classroom rules share."""

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr


def _way_out(suggested_size: int | None) -> str:
    if suggested_size is None:
        return tr("use fewer or shorter words")
    return tr("use size {size}", size=suggested_size)


def too_long(word: str, rows: int, columns: int, suggested_size: int | None) -> InputError:
    message = tr(
        "“{word}” is too long for this {rows} × {columns} grid; {way_out}.",
        word=word,
        rows=rows,
        columns=columns,
        way_out=_way_out(suggested_size),
    )
    return InputError("word_too_long", message, word, suggested_size)


def no_fit(proved: bool, rows: int, columns: int, suggested_size: int | None) -> InputError:
    values = {"rows": rows, "columns": columns, "way_out": _way_out(suggested_size)}
    if proved:
        message = tr("These words cannot all fit in {rows} × {columns}; {way_out}.", **values)
        return InputError("no_arrangement", message, None, suggested_size)
    message = tr(
        "No way to fit every word in {rows} × {columns} was found, though one may exist; "
        "{way_out}.",
        **values,
    )
    return InputError("search_exhausted", message, None, suggested_size)
