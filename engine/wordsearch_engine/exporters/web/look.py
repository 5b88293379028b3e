"""How the web page is dressed: the sheet's pictures, theme and fonts."""

import base64
import json
from dataclasses import replace
from pathlib import Path

from wordsearch_engine.document.sheet_settings import BUNDLED_FONTS, Ink
from wordsearch_engine.exporters.web.fonts import font_face, has_letters
from wordsearch_engine.exporters.web.palette import palette
from wordsearch_engine.layout.look import accents_of
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.themes import PLAIN, theme_named
from wordsearch_engine.library.drawings import drawing_svg
from wordsearch_resources import resource

_MOST_SCENERY = 8


class Wardrobe:
    """Collects the pictures and fonts that a page's sheets wear, each of them once."""

    def __init__(self) -> None:
        self._pictures: dict[tuple[str | bytes, bool], int] = {}
        self._families: dict[tuple[Path | None, Path], str] = {}
        """The page's name for each font, by its regular and bold files."""

    def picture(self, picture: str | bytes, *, colour: bool = True) -> int:
        """The picture's number in `addresses`."""
        key = (picture, colour or isinstance(picture, bytes))
        return self._pictures.setdefault(key, len(self._pictures))

    def art(self, picture: str | bytes, sheet: Sheet) -> dict[str, int]:
        """A screen always has colour. The sheet's ink is for paper."""
        on_paper = self.picture(picture, colour=sheet.settings.ink is Ink.COLOUR)
        return {"screen": self.picture(picture), "paper": on_paper}

    def look(self, sheet: Sheet) -> dict[str, object]:
        settings = sheet.settings
        on_paper = accents_of(sheet)
        on_screen = accents_of(replace(sheet, settings=replace(settings, ink=Ink.COLOUR)))
        properties = {
            "--font": self._text_font(settings.font),
            "--paper-main": on_paper.title_colour,
            "--paper-frame": on_paper.frame_colour,
            "--paper-wash": on_paper.panel_fill,
        }
        if (theme := theme_named(settings.theme)) is PLAIN:
            properties |= palette()
        else:
            properties |= palette(on_screen.title_colour, on_screen.frame_colour, theme)
        # A title in two fonts looks broken, so one letter that the theme's font lacks rules it out.
        if (file := on_screen.title_font_file) and has_letters(file, sheet.title):
            properties["--title-font"] = self._family(None, file)
        cast = on_screen.pictures
        classes = {"large-print": settings.large_print, "scenic": bool(cast)}
        return {
            "classes": " ".join(name for name, applies in classes.items() if applies),
            "properties": properties,
            "largePrint": settings.large_print,
            "gridLines": settings.grid_lines,
            "coordinates": settings.coordinates,
            "logo": self.picture(settings.logo) if settings.logo else None,
            "mascots": [self.art(picture, sheet) for picture in (cast * 2)[:2]],
            "scenery": [self.picture(picture) for picture in cast[:_MOST_SCENERY]],
        }

    def addresses(self) -> list[str]:
        return [_address(picture, colour) for picture, colour in self._pictures]

    def font_faces(self, text: str) -> str:
        rules = []
        for (regular, bold), family in self._families.items():
            if regular:
                rules.append(font_face(family, regular, text, bold=False))
            rules.append(font_face(family, bold, text, bold=True))
        return "".join(rules)

    def _text_font(self, font: str) -> str:
        """One of the computer's own fonts is only named, as it may not be ours to pass on."""
        if font not in BUNDLED_FONTS:
            return json.dumps(font, ensure_ascii=False)
        stem = font.replace(" ", "")
        return self._family(
            resource("fonts", f"{stem}-Regular.ttf"), resource("fonts", f"{stem}-Bold.ttf")
        )

    def _family(self, regular: Path | None, bold: Path) -> str:
        name = f"Puzzle Face {len(self._families) + 1}"
        return json.dumps(self._families.setdefault((regular, bold), name))


def _address(picture: str | bytes, colour: bool) -> str:
    if isinstance(picture, bytes):
        return f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    drawing = drawing_svg(picture, colour=colour).encode()
    return f"data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}"
