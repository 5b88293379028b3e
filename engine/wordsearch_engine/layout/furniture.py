"""What surrounds the grid and its list: name lines, title, instruction, message and footer."""

import re

from wordsearch_engine.document.logo import logo_proportions
from wordsearch_engine.layout.page import Image
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.typesetting import (
    Kind,
    Panel,
    Paragraph,
    Row,
    Type,
    row_width,
    shrunk_to_fit,
)

_TITLE_SCALE = 2.2
_LARGEST_TITLE = 30
_SMALL_SCALE = 0.7
_NAME_SHARE = 2.2
# The most of a panel's height that each may take before its text is made smaller.
_TITLE_ROOM = 0.12
_INSTRUCTION_ROOM = 0.16
_MESSAGE_ROOM = 0.16
_NOTE_ROOM = 0.08
_FOOTER_ROOM = 0.07


def write_head(panel: Panel, sheet: Sheet, face: Type) -> float:
    """The top of a pupil's sheet. Returns where the grid may begin."""
    top = _write_fields(panel, sheet, face)
    top = _write_title(panel, sheet, face, top)
    instruction = _fitted(sheet.instruction, face, panel.width, _INSTRUCTION_ROOM * panel.height)
    sentences = [[face.run(text)] for text in re.split(r"(?<=[.।]) ", sheet.instruction)]
    if len(sentences) == len(instruction.rows) and max(map(row_width, sentences)) <= panel.width:
        instruction = Paragraph(sentences, face) if instruction.face == face else instruction
    return panel.write_paragraph(instruction, top + 0.1 * face.size) + face.size


def write_key_head(panel: Panel, sheet: Sheet, face: Type) -> float:
    room = _TITLE_ROOM * panel.height
    title = _fitted(sheet.title, face.scaled(1.6), panel.width, room, Kind.BOLD)
    heading = _fitted(sheet.key_heading, face.scaled(1.05), panel.width, room)
    return panel.write_paragraph(heading, panel.write_paragraph(title, 0)) + 0.6 * face.size


def write_running_head(panel: Panel, title: str, face: Type) -> float:
    """The top of a panel that only continues a list."""
    heading = _fitted(title, face.scaled(1.3), panel.width, _TITLE_ROOM * panel.height, Kind.BOLD)
    return panel.write_paragraph(heading, 0) + 0.8 * face.size


def write_foot(panel: Panel, sheet: Sheet, face: Type) -> float:
    """The footer and the version code. Returns how far down the rest may reach."""
    small = face.scaled(_SMALL_SCALE)
    code = small.run(sheet.code)
    panel.write([code], small, panel.width - code.width, panel.height - small.line)
    width = panel.width - code.width - 2 * small.size
    footer = shrunk_to_fit(
        small, _FOOTER_ROOM * panel.height, lambda f: Paragraph(f.wrap(sheet.footer, width), f)
    )
    panel.write_paragraph(footer, panel.height - footer.height, centred=False)
    return panel.height - max(footer.height, small.line) - 0.9 * face.size


def closing_paragraphs(panel: Panel, sheet: Sheet, face: Type, answers: bool) -> list[Paragraph]:
    """What follows the list: how many bonus words there are, and the hidden message."""
    paragraphs = _message_paragraphs(panel, sheet, face, answers)
    if sheet.bonus_note and not answers:
        note = _fitted(sheet.bonus_note, face, panel.width, _NOTE_ROOM * panel.height)
        paragraphs.insert(0, note)
    return paragraphs


def _message_paragraphs(panel: Panel, sheet: Sheet, face: Type, answers: bool) -> list[Paragraph]:
    """The hidden message on a key, or a blank for each of its letters."""
    if not sheet.message:
        return []
    room = _MESSAGE_ROOM * panel.height
    if answers:
        text = sheet.wording.key_message.format(message=sheet.message)
        return [_fitted(text, face, panel.width, room, Kind.BOLD)]

    def blanks(blank_face: Type) -> Paragraph:
        rows: list[Row] = [[]]
        blank_face.add_blanks(rows, sheet.message_blanks, 0, panel.width)
        return Paragraph(rows, blank_face, spacing=1.2)

    return [
        _fitted(sheet.wording.message, face, panel.width, _NOTE_ROOM * panel.height, Kind.BOLD),
        shrunk_to_fit(face.scaled(1.25), room, blanks),
    ]


def _fitted(
    text: str, face: Type, width: float, height: float, kind: Kind = Kind.TEXT
) -> Paragraph:
    return shrunk_to_fit(face, height, lambda f: Paragraph(f.wrap_evenly(text, width, kind), f))


def _write_fields(panel: Panel, sheet: Sheet, face: Type) -> float:
    if not sheet.fields:
        return 0
    labels_width = sum(face.width(field.label) for field in sheet.fields)
    face = face.scaled(min(1, 0.3 * panel.width / labels_width))
    labels = [face.run(field.label) for field in sheet.fields]
    pad, gap = 0.4 * face.size, 1.3 * face.size
    shares = [_NAME_SHARE if field.label == sheet.wording.name else 1 for field in sheet.fields]
    free = panel.width - sum(label.width + pad + gap for label in labels) + gap
    top, offset = 0.3 * face.size, 0.0
    for field, label, share in zip(sheet.fields, labels, shares, strict=True):
        length = free * share / max(sum(shares), _NAME_SHARE + 1)
        panel.write([label], face, offset, top)
        offset += label.width + pad
        panel.rule(offset, top + 1.25 * face.size, length)
        if value_width := face.width(field.value, Kind.BOLD):
            fitted = face.scaled(min(1, (length - pad) / value_width))
            value = fitted.run(field.value, pad, Kind.BOLD)
            panel.write([value], fitted, offset, top + face.size - fitted.size)
        offset += length + gap
    return top + face.line + 0.9 * face.size


def _write_title(panel: Panel, sheet: Sheet, face: Type, top: float) -> float:
    logo_width = logo_height = 0.0
    if logo := sheet.settings.logo:
        proportions = logo_proportions(logo)
        logo_width = min(4.2 * face.size * proportions, 0.2 * panel.width)
        logo_height = logo_width / proportions
    width = panel.width - (2 * (logo_width + face.size) if logo else 0)
    large = face.scaled(min(_TITLE_SCALE, _LARGEST_TITLE / face.size))
    on_one_line = width / max(large.width(sheet.title, Kind.BOLD), 1)
    large = large.scaled(min(1, on_one_line) if on_one_line > 0.75 else 0.8)
    title = _fitted(sheet.title, large, width, _TITLE_ROOM * panel.height, Kind.BOLD)
    height = max(title.height, logo_height)
    if logo:
        box = panel.box(0, top + (height - logo_height) / 2, logo_width, logo_height)
        panel.marks.append(Image(box, logo))
    panel.write_paragraph(title, top + (height - title.height) / 2)
    return top + height
