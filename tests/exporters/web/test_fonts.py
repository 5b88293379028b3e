import base64
import io
import re

import pytest
from fontTools.ttLib import TTFont

from exporters.helpers import make_sheet
from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS
from wordsearch_engine.exporters.html import to_html
from wordsearch_engine.exporters.web.homework import Homework


def fonts_in(page):
    found = re.findall(rb"data:font/woff;base64,([^)]+)\)", page)
    return [TTFont(io.BytesIO(base64.b64decode(data))) for data in found]


def test_a_plain_class_set_is_small():
    words = [f"word{a}{b}" for a in "abcd" for b in "vwxyz"]
    rows = [word.upper().ljust(20, "Q") for word in words]
    sheets = [make_sheet(rows[n:] + rows[:n], words, pupil=f"Pupil {n}") for n in range(20)]
    sheets += [make_sheet((rows[n:] + rows[:n])[::-1], words, pupil=f"{n}") for n in range(10)]
    assert len(to_html(Homework(sheets))) < 200_000


@pytest.mark.parametrize("font", BUNDLED_FONTS)
def test_a_subset_has_the_pages_letters_and_its_licence_but_no_reserved_name(font, caplog):
    faces = fonts_in(to_html(Homework([make_sheet(["ŻÓŁW"], ["żółw"], font=font, title="Zoë")])))
    assert len(faces) == 2 and not caplog.records
    for face in faces:
        assert set(map(ord, "ŻÓŁWżółë0123456789")) <= set(face.getBestCmap())
        assert ord("ő") not in face.getBestCmap()
        names = {record.nameID: str(record) for record in face["name"].names}
        assert "Copyright" in names.pop(0)
        assert "Open Font License" in names.pop(13)
        names.pop(14, "")
        assert not any(font.split()[0] in name for name in names.values())


def test_the_browser_accepts_the_subset(play):
    assert play().value("[...document.fonts].map((face) => face.status)") == ["loaded"] * 2
