"""The parts of a Word file around its text: styles, fonts, footers and pictures.

python-docx holds the package. The text is written as markup and parsed once, since a class set
has tens of thousands of cells and its object model is far too slow for those.
"""

import io
from dataclasses import dataclass
from datetime import UTC, datetime
from xml.sax.saxutils import escape, quoteattr

from wordsearch_engine.layout.sheet import printable
from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.text import is_right_to_left
from wordsearch_engine.model.translation import tr

_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
)
_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_SETTINGS = (
    '<w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
)


def twips(points: float) -> int:
    return int(points * 20)


def run(text: str) -> str:
    mirrored = "<w:rPr><w:rtl/></w:rPr>" if is_right_to_left([text]) else ""
    return f'<w:r>{mirrored}<w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


@dataclass(frozen=True)
class Style:
    """A paragraph style. Lengths are in points."""

    name: str
    font: str
    size: float
    line: float
    """Exact, so that a page holds the same whichever font stands in for a missing one."""
    before: float = 0
    after: float = 0
    bold: bool = False
    colour: str = "000000"
    centred: bool = False

    def xml(self, name: str) -> str:
        font, size = quoteattr(printable(self.font)), max(round(2 * self.size), 2)
        return (
            f'<w:style w:type="paragraph" w:styleId="{_identifier(name)}"><w:name w:val="{name}"/>'
            '<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr><w:keepLines/>'
            f'<w:spacing w:before="{twips(self.before)}" w:after="{twips(self.after)}" '
            f'w:line="{twips(self.line)}" w:lineRule="exact"/>'
            + ('<w:jc w:val="center"/>' if self.centred else "")
            + f"</w:pPr><w:rPr><w:rFonts w:ascii={font} w:hAnsi={font}/>"
            + ("<w:b/><w:bCs/>" if self.bold else "")
            + f'<w:noProof/><w:color w:val="{self.colour}"/>'
            f'<w:sz w:val="{size}"/><w:szCs w:val="{size}"/></w:rPr></w:style>'
        )


def _identifier(name: str) -> str:
    return name.title().replace(" ", "")


class WordPackage:
    """Each method adds what it must to the file and returns the markup that refers to it."""

    def __init__(self, title: str, language: str) -> None:
        import docx

        self._document = docx.Document()
        self._styles: dict[Style, str] = {}
        self._footers: dict[str, str] = {}
        self._pictures = 0
        self._language = printable(language)[:35]
        properties = self._document.core_properties
        properties.title, properties.language = title[:255], self._language
        properties.author = properties.comments = ""
        properties.created = properties.modified = datetime.now(UTC)

    def style(self, style: Style) -> str:
        if style not in self._styles:
            namesakes = sum(other.name == style.name for other in self._styles)
            self._styles[style] = f"{style.name} {namesakes + 1}" if namesakes else style.name
        return f'<w:pStyle w:val="{_identifier(self._styles[style])}"/>'

    def footer(self, paragraph: str) -> str:
        if paragraph not in self._footers:
            self._footers[paragraph] = self._add_part(
                "footer", f"footer{len(self._footers) + 1}", "ftr", paragraph
            )
        return f'<w:footerReference w:type="default" r:id="{self._footers[paragraph]}"/>'

    def picture(self, data: bytes, width: float, height: float) -> str:
        """A run with the picture, as large as fits that many points."""
        from docx.shared import Pt

        part = self._document.part
        try:
            _, image = part.get_or_add_image(io.BytesIO(data))
            scale = min(width / image.px_width, height / image.px_height)
        except Exception as error:  # python-docx has no common type for a damaged picture.
            message = tr("The sheet's picture is damaged; remove it or choose it again.")
            raise InputError("unreadable_picture", message) from error
        inline = part.new_pic_inline(
            io.BytesIO(data), Pt(image.px_width * scale), Pt(image.px_height * scale)
        )
        self._pictures += 1
        inline.docPr.set("id", str(self._pictures))
        return f"<w:r><w:drawing>{inline.xml}</w:drawing></w:r>"

    def save(self, body: str) -> bytes:
        from docx.oxml import parse_xml

        self._drop_template_parts()
        self._add_part("styles", "styles", "styles", self._style_sheet())
        self._add_part("fontTable", "fontTable", "fonts", self._font_table())
        self._add_part("settings", "settings", "settings", _SETTINGS)
        root = self._document.element
        root.replace(root.body, parse_xml(f"<w:body {_NAMESPACES}>{body}</w:body>"))
        file = io.BytesIO()
        self._document.save(file)
        return file.getvalue()

    def _drop_template_parts(self) -> None:
        """python-docx's template brings a thumbnail, old-version settings and unused styles."""
        part = self._document.part
        for relationships in (part.rels, part.package.rels):
            for key, relationship in list(relationships.items()):
                kind = relationship.reltype.rpartition("/")[2]
                if kind not in ("officeDocument", "core-properties", "footer", "image"):
                    del relationships[key]

    def _add_part(self, kind: str, name: str, root: str, content: str) -> str:
        from docx.opc.packuri import PackURI
        from docx.opc.part import Part

        owner = self._document.part
        xml = f'<?xml version="1.0" encoding="UTF-8"?><w:{root} {_NAMESPACES}>{content}</w:{root}>'
        part = Part(
            PackURI(f"/word/{name}.xml"), _CONTENT_TYPE.format(kind), xml.encode(), owner.package
        )
        return owner.relate_to(part, _RELATIONSHIP.format(kind))

    def _style_sheet(self) -> str:
        return (
            "<w:docDefaults><w:rPrDefault><w:rPr>"
            '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="24"/>'
            f"<w:lang w:val={quoteattr(self._language)}/></w:rPr></w:rPrDefault></w:docDefaults>"
            '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
            '<w:name w:val="Normal"/><w:qFormat/></w:style>'
        ) + "".join(style.xml(name) for style, name in self._styles.items())

    def _font_table(self) -> str:
        """Asks for Arial, not a serif face, on a computer that lacks the sheet's font."""
        return "".join(
            f'<w:font w:name={quoteattr(font)}><w:altName w:val="Arial"/>'
            '<w:family w:val="swiss"/><w:pitch w:val="variable"/></w:font>'
            for font in sorted({printable(style.font) for style in self._styles})
        )
