"""What every command needs in order to answer."""

import argparse
import json
import sys
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def warn(text: str) -> None:
    print(text, file=sys.stderr)
