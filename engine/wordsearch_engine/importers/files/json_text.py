"""JSON, bare or in the wrapper that ipuz allows."""

import json
import re
from itertools import chain

from wordsearch_engine.importers.files.limits import MAX_NESTING, too_deep
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

_START = re.compile(r'\s*(?:ipuz\s*\(\s*)?(\{\s*["}]|\[\s*["\[\]{])')


def parse_json(text: str) -> object | None:
    """The value, or None when the text is something else. A broken object is refused."""
    start = _START.match(text)
    if not start:
        return None
    body = text[start.start(1) :].rstrip().removesuffix(";").removesuffix(")")
    try:
        value: object = json.loads(body)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        # Rows of quoted letters, as in source code, are left to the text readers.
        if not re.match(r'(\[\s*)?\{\s*"[^"]*"\s*:', body):
            return None
        message = tr(
            "The JSON is damaged at line {line}; mend it or export the file again.",
            line=getattr(error, "lineno", 1),
        )
        raise InputError("damaged_file", message) from None
    level = [value]
    for _ in range(MAX_NESTING):
        level = _children(level)
    if level:
        raise too_deep()
    return value


def _children(parents: list[object]) -> list[object]:
    """What these arrays and objects hold, less the strings, which are most of any file."""
    containers = (parent for parent in parents if isinstance(parent, list | dict))
    contents = (each.values() if isinstance(each, dict) else each for each in containers)
    return [child for child in chain.from_iterable(contents) if type(child) is not str]
