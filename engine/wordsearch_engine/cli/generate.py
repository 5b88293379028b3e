"""`wordsearch generate`: the classic rules, always JSON."""

import argparse
import json
from dataclasses import asdict
from typing import Any

from wordsearch_engine.api import generate_puzzle
from wordsearch_engine.cli.output import Commands, print_json
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.files import read_file

_FIELDS = ("words", "grid_size", "seed")


def register(commands: Commands) -> None:
    parser = commands.add_parser("generate", help="make a grid under the classic rules, as JSON")
    parser.add_argument("words", nargs="*", metavar="WORD", help="1 to 20 words of A-Z")
    parser.add_argument("--size", type=int, help="rows and columns, 2 to 25")
    parser.add_argument("--seed", type=int, help="any integer")
    parser.add_argument("--request", metavar="FILE", help="JSON with words, grid_size and seed")
    parser.add_argument("--json", action="store_true", help="accepted; the answer is always JSON")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.request is None:
        if args.size is None or args.seed is None:
            raise InputError("invalid_request", "Give both --size and --seed, or --request FILE.")
        request = [args.words, args.size, args.seed]
    elif args.words or args.size is not None or args.seed is not None:
        raise InputError("invalid_request", "--request holds everything; drop the other arguments.")
    else:
        request = _read_request(args.request)
    print_json(asdict(generate_puzzle(*request)))
    return 0


def _read_request(name: str) -> list[Any]:
    try:
        request = json.loads(read_file(name))
    except InputError as error:
        raise InputError("invalid_request", error.message) from error
    except (ValueError, RecursionError) as error:
        message = f"The request is not JSON ({error}); correct it."
        raise InputError("invalid_request", message) from error
    for field in _FIELDS:
        if not isinstance(request, dict) or field not in request:
            message = f'The request has no "{field}"; send an object with {", ".join(_FIELDS)}.'
            raise InputError("invalid_request", message)
    return [request[field] for field in _FIELDS]
