import io
import json
import sys
from types import SimpleNamespace

import pytest

from wordsearch_gui import console


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, qapp):
    def run(*arguments, stdin=""):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["wordsearch", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        monkeypatch.setattr(console.gc, "set_threshold", lambda objects: None)
        code = console.main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err, json=out[:1] == "{" and json.loads(out))

    return run
