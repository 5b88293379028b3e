"""What belongs to the teacher, and so carries over to the next puzzle."""

from dataclasses import replace

import msgspec
from PySide6.QtCore import QLocale

from wordsearch_engine.document.document import Made
from wordsearch_engine.document.sheet_settings import SheetSettings, local_paper
from wordsearch_engine.document.usual import Usual, usual_of
from wordsearch_engine.document.work import Work
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr
from wordsearch_engine.storage.usual_files import UsualFiles
from wordsearch_gui.session.preferences import data_folder, preferences

_KEY = "export/sheet"
_USUAL_KEY = "export/usual"
_TEACHERS_OWN = ("paper", "font", "name_line", "class_line", "date_line")


def remembered_settings() -> SheetSettings:
    """Those of the standard sheet."""
    settings = SheetSettings(paper=local_paper(QLocale.system().name()))
    kept = {name: value for name, value in _saved().items() if name in _TEACHERS_OWN}
    try:
        read = msgspec.convert(kept, SheetSettings)
    except msgspec.DecodeError:
        return settings
    return replace(settings, **{name: getattr(read, name) for name in kept})


def remember_settings(settings: SheetSettings) -> None:
    """While a usual sheet is in use, its font and name lines stay its own."""
    kept = {
        name: getattr(settings, name) for name in (["paper"] if usual_name() else _TEACHERS_OWN)
    }
    if not settings.paper.is_named:  # A trim size belongs to its book.
        kept["paper"] = remembered_settings().paper
    preferences().setValue(_KEY, msgspec.json.encode(_saved() | kept).decode())


def _saved() -> dict[str, object]:
    try:
        return msgspec.json.decode(str(preferences().value(_KEY)), type=dict[str, object])
    except msgspec.DecodeError:
        return {}


def usual_files() -> UsualFiles:
    return UsualFiles(data_folder() / "usual-sheets")


def standard_sheet() -> Usual:
    return Usual("", (Made(sheet=remembered_settings()),))


def usual_name() -> str:
    """Empty for the standard sheet."""
    return str(preferences().value(_USUAL_KEY, ""))


def choose_usual(name: str) -> None:
    preferences().setValue(_USUAL_KEY, name)


def usual_sheet() -> Usual:
    """What new work starts from."""
    try:
        return usual_files().read(name) if (name := usual_name()) else standard_sheet()
    except InputError:  # The list of usual sheets reports a damaged one.
        return standard_sheet()


def adopt_first_release_settings() -> None:
    """That release carried every setting over. They become the usual sheet, once."""
    if preferences().contains(_USUAL_KEY) or (saved := _saved()).keys() <= set(_TEACHERS_OWN):
        return
    try:
        sheet = msgspec.convert(saved, SheetSettings)
        usual = usual_of(Work.of(Made(sheet=sheet)), tr("My earlier settings"))
        if usual.sheets != standard_sheet().sheets:
            usual_files().save(usual)
            choose_usual(usual.name)
    except (msgspec.DecodeError, InputError):
        return  # They stay in the preferences, for the next start to try again.
