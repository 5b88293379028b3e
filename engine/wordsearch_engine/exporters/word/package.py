"""The parts of a Word file around its text: styles, fonts and pictures.

The text is compressed a page at a time and never parsed: a class set has up to a quarter of a
million cells, and a tree of those takes over 600 MB.
"""

import io
import zipfile
from collections.abc import Iterable
from datetime import UTC, datetime
from xml.sax.saxutils import escape

from wordsearch_engine.exporters.word.fonts import EmbeddedFace, embedded_faces, font_table
from wordsearch_engine.exporters.word.styles import (
    TICK_LISTS,
    ParagraphStyle,
    identifier,
    style_sheet,
)
from wordsearch_engine.layout.printable import printable

_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture" '
    'xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
)
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_SETTINGS = (
    '<w:embedTrueTypeFonts/><w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
)


class WordPackage:
    """Each method adds what it must to the file and returns what refers to it."""

    def __init__(self, title: str, language: str) -> None:
        self._title = title[:255]
        self._language = printable(language)[:35]
        self._styles: dict[ParagraphStyle, str] = {}
        self._parts: dict[tuple[str, bytes], str] = {}
        """The name of each part, by its kind and content."""
        self._drawings = 0

    def style(self, style: ParagraphStyle) -> str:
        if style not in self._styles:
            namesakes = sum(other.name == style.name for other in self._styles)
            self._styles[style] = f"{style.name} {namesakes + 1}" if namesakes else style.name
        return f'<w:pStyle w:val="{identifier(self._styles[style])}"/>'

    def image(self, png: bytes) -> str:
        return self._add_part("image", png)

    def next_drawing(self) -> int:
        """Word calls a file damaged if two drawings share a number."""
        self._drawings += 1
        return self._drawings

    def save(self, pages: Iterable[str]) -> bytes:
        """`pages` may go on adding styles and pictures as it is read."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            with archive.open("word/document.xml", "w") as text:
                text.write(f"{_DECLARATION}<w:document {_NAMESPACES}><w:body>".encode())
                for page in pages:
                    text.write(page.encode())
                text.write(b"</w:body></w:document>")
            fonts = sorted({style.font for style in self._styles})
            faces = [face for font in fonts for face in embedded_faces(font)]
            for face in faces:
                archive.writestr(f"word/{face.path}", face.scrambled())
            self._add_part("styles", _xml("styles", style_sheet(self._styles, self._language)))
            self._add_part("numbering", _xml("numbering", TICK_LISTS))
            self._add_part("fontTable", _xml("fonts", font_table(fonts)))
            self._add_part("settings", _xml("settings", _SETTINGS))
            for (kind, content), name in self._parts.items():
                archive.writestr(f"word/{_path(kind, name)}", content)
            for path, markup in self._index(faces).items():
                archive.writestr(path, _DECLARATION + markup)
        return file.getvalue()

    def _add_part(self, kind: str, content: bytes) -> str:
        number = len(self._parts) + 1 if kind == "image" else ""
        return self._parts.setdefault((kind, content), f"{kind}{number}")

    def _index(self, faces: list[EmbeddedFace]) -> dict[str, str]:
        """The parts that say what the others are."""
        parts = [(kind, name, _path(kind, name)) for (kind, _), name in self._parts.items()]
        types = {f"/word/{path}": _CONTENT_TYPE.format(kind) for kind, _, path in parts}
        types = {path: kind for path, kind in types.items() if path.endswith(".xml")}
        types["/word/document.xml"] = _CONTENT_TYPE.format("document.main")
        types["/docProps/core.xml"] = "application/vnd.openxmlformats-package.core-properties+xml"
        overrides = (f'<Override PartName="{p}" ContentType="{t}"/>' for p, t in types.items())
        return {
            "[Content_Types].xml": (
                f'<Types xmlns="{_PACKAGE}/content-types"><Default Extension="rels" '
                'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
                '<Default Extension="xml" ContentType="application/xml"/>'
                '<Default Extension="odttf" '
                'ContentType="application/vnd.openxmlformats-officedocument.obfuscatedFont"/>'
                f'<Default Extension="png" ContentType="image/png"/>{"".join(overrides)}</Types>'
            ),
            "_rels/.rels": _relationships(
                ("text", _RELATIONSHIP.format("officeDocument"), "word/document.xml"),
                ("core", f"{_PACKAGE}/relationships/metadata/core-properties", "docProps/core.xml"),
            ),
            "word/_rels/document.xml.rels": _relationships(
                *((name, _RELATIONSHIP.format(kind), path) for kind, name, path in parts)
            ),
            "word/_rels/fontTable.xml.rels": _relationships(
                *((face.name, _RELATIONSHIP.format("font"), face.path) for face in faces)
            ),
            "docProps/core.xml": self._properties(),
        }

    def _properties(self) -> str:
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        return (
            f'<cp:coreProperties xmlns:cp="{_PACKAGE}/metadata/core-properties" '
            'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/" '
            'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">'
            f"<dc:title>{escape(self._title)}</dc:title>"
            f"<dc:language>{escape(self._language)}</dc:language>"
            f'<dcterms:created xsi:type="dcterms:W3CDTF">{now}</dcterms:created>'
            "</cp:coreProperties>"
        )


def _xml(root: str, content: str) -> bytes:
    return f"{_DECLARATION}<w:{root} {_NAMESPACES}>{content}</w:{root}>".encode()


def _path(kind: str, name: str) -> str:
    return f"media/{name}.png" if kind == "image" else f"{name}.xml"


def _relationships(*links: tuple[str, str, str]) -> str:
    rows = (f'<Relationship Id="{id_}" Type="{kind}" Target="{to}"/>' for id_, kind, to in links)
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{"".join(rows)}</Relationships>'
