import os
import subprocess
import sys

from wordsearch_engine.model.files import write_files

KILLED_WHILE_WRITING = """
import os, pathlib, sys
from wordsearch_engine.model.files import write_files
os.fsync = os._exit
write_files({pathlib.Path(sys.argv[1]): b"half"})
"""


def test_what_a_kill_leaves_can_be_seen_and_is_cleared_by_a_later_save(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, tmp_path / "a.pdf"])
    (part,) = tmp_path.iterdir()
    assert not part.name.startswith(".")
    write_files({tmp_path / "a.pdf": b"whole"})
    assert part.exists()  # As yet, it could be another window's.

    hidden, download = tmp_path / ".wordsearch-7-0.part", tmp_path / "wordsearch-studio.zip.part"
    for path in (part, hidden, download):
        path.touch()
        os.utime(path, (0, 0))
    write_files({tmp_path / "a.pdf": b"whole"})
    assert set(tmp_path.iterdir()) == {tmp_path / "a.pdf", download}
