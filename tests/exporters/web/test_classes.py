"""A class's page says nothing of who is who. The teacher's list of links does."""

import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path

from wordsearch_engine.document.book import BOOKLET
from wordsearch_engine.document.document import Made
from wordsearch_engine.document.order import Order, Seat
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.document.work import Design, WordList, Work
from wordsearch_engine.exporters.files import files_for
from wordsearch_engine.handouts.worksheets import make_worksheets
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Level, Recipe

NAMES = ["Zinnia Quarrel", "=Bartholomew Oxley", "Sam Twin", "Sam Twin", "Zoë Ångström"]
PAGE, LINKS = Path("Week 3.html"), Path("Week 3-links.csv")


def class_work(count=5, lists=1, class_id=""):
    recipe = Recipe(tuple(map(Entry, ("cat", "dog", "pig"))), seed=5)
    words = WordList((Made(recipe, sheet=SheetSettings(corner_code=True)),))
    levels = [Level.EASY, Level.HARD] * count
    seats = tuple(Seat(number, levels[number]) for number in range(count))
    return Work(
        (words,) * lists,
        Design(),
        Order(seats=seats, class_id=class_id),
        BOOKLET if lists > 1 else None,
    )


def export(work, names=NAMES, path=PAGE):
    return files_for(make_worksheets(work, names), path, None)


def rows_of(links):
    return list(csv.reader(io.StringIO(links.decode("utf-8-sig"))))


def sheets_in(page):
    data = json.loads(re.search(rb'application/json">(.*?)</script>', page)[1])
    values = ([data["values"][number] for number in row] for row in data["puzzles"])
    return [dict(zip(data["fields"], row, strict=True)) for row in values]


def test_only_the_links_file_has_names_and_the_teacher_is_told_of_it():
    saved = export(class_work())
    assert list(saved.files) == [PAGE, LINKS] and LINKS.name in saved.warnings[-1]
    assert not re.search("Zinnia|Oxley|Twin|Zoë|Easy|Hard|•", saved.files[PAGE].decode())
    heading, *rows = rows_of(saved.files[LINKS])
    assert heading == ["name", "link"]
    assert [name for name, _ in rows] == [name.replace("=", "'=") for name in NAMES]
    assert len({re.fullmatch(r"Week%203\.html#(\w{6})", link)[1] for _, link in rows}) == 5
    assert export(class_work()).files == saved.files


def test_the_page_is_the_same_whatever_the_registers_order():
    work, names = class_work(3, lists=2), NAMES[:3]
    backwards = replace(work, order=replace(work.order, seats=work.order.seats[::-1]))
    page = export(work, names).files[PAGE]
    assert page == export(backwards, names[::-1]).files[PAGE]
    assert [sheet["title"][:2] for sheet in sheets_in(page)] == ["1.", "2."] * 3
    assert all(re.fullmatch(r"[A-Z]\d{3}", sheet["code"]) for sheet in sheets_in(page))


def test_a_saved_class_keeps_its_codes_when_a_pupil_joins_and_another_class_has_others():
    def links(count, class_id):
        return rows_of(export(class_work(count, class_id=class_id), NAMES[:count]).files[LINKS])

    assert links(2, "one") == links(3, "one")[:3]
    assert links(2, "one")[1] != links(2, "other")[1]


def test_an_unnamed_set_has_no_links_file():
    assert list(export(replace(class_work(), order=Order(copies=2)), ()).files) == [PAGE]


def test_a_class_that_has_lost_its_names_still_opens_by_codes():
    assert [row[0] for row in rows_of(export(class_work(2), ()).files[LINKS])] == ["name", "1", "2"]
