"""What a worker runs to open a file. The importers load there, so they cost the window nothing."""

from pathlib import Path

from wordsearch_engine.model.files import read_file
from wordsearch_engine.model.progress import Report
from wordsearch_engine.storage.saved_work import is_saved_work, loads


def read_bytes(path: Path, report: Report) -> bytes:
    """A school's network drive can take seconds to answer."""
    return read_file(path)


def read_anything(data: bytes, name: str, report: Report) -> object:
    """A Draft for the teacher to confirm, or work that is ready."""
    if is_saved_work(data):
        return loads(data)
    from wordsearch_engine.importers.boards import read_game
    from wordsearch_engine.importers.game_records import is_game_record
    from wordsearch_engine.importers.puzzles import read_puzzle

    if is_game_record(data[:4000].decode("latin-1")):
        return read_game(data)
    return read_puzzle(data, name, report=report)
