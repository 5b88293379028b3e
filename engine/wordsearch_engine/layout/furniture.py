"""What surrounds the grid and its list: name lines, title, instruction, message and footer."""

import re
from functools import lru_cache

from wordsearch_engine.document.logo import logo_proportions
from wordsearch_engine.layout import blocks
from wordsearch_engine.layout.blocks import NAME_SHARE, Field
from wordsearch_engine.layout.lettering import write_lettering
from wordsearch_engine.layout.look import Look
from wordsearch_engine.layout.page import Image, Role
from wordsearch_engine.layout.themes import PLAIN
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
_LEAST_BLANKS_SCALE = 1.25
_MOST_BLANKS_SCALE = 2
# The most of a panel's height that each may take before its text is made smaller.
_TITLE_ROOM = 0.12
_INSTRUCTION_ROOM = 0.16
_MESSAGE_ROOM = 0.16
_NOTE_ROOM = 0.08
_FOOTER_ROOM = 0.07
_ROLES = {
    blocks.NameLines: Role.NAME_LINES,
    blocks.Title: Role.TITLE,
    blocks.KeyTitle: Role.TITLE,
    blocks.Instruction: Role.INSTRUCTION,
}


def write_head(panel: Panel, block: blocks.HeadBlock, face: Type, top: float, look: Look) -> float:
    """One of the blocks above the grid. Returns where the next may begin."""
    first_mark = len(panel.marks)
    end = _write_head(panel, block, face, top, look)
    panel.close_part(_ROLES[type(block)], panel.box(0, top, panel.width, end - top), first_mark)
    return end


def _write_head(panel: Panel, block: blocks.HeadBlock, face: Type, top: float, look: Look) -> float:
    match block:
        case blocks.NameLines():
            return _write_fields(panel, block.fields, face, top)
        case blocks.Title():
            return _write_title(panel, block, face, top, look)
        case blocks.Instruction() if look.framed:
            panel = _between_props(panel, look)
            style = look.theme.title
            paragraph = _instruction(panel, block.text, face)
            centred, colour = style.align == "centre", look.ink(look.theme.text)
            end = panel.write_paragraph(
                paragraph, top + (0.5 if style.card else 0.3) * look.unit, centred, colour
            )
            return end + 0.7 * look.unit
        case blocks.Instruction():
            instruction = _instruction(panel, block.text, face)
            return panel.write_paragraph(instruction, top + 0.1 * face.size) + face.space
        case blocks.KeyTitle():
            room = _TITLE_ROOM * panel.height
            title = fitted(block.text, face.scaled(1.6), panel.width, room, Kind.BOLD)
            subtitle = fitted(block.subtitle, face.scaled(1.05), panel.width, room)
            top = panel.write_paragraph(title, top)
            return panel.write_paragraph(subtitle, top) + 0.6 * face.size


def _instruction(panel: Panel, text: str, face: Type) -> Paragraph:
    """A sentence to a line, where that takes no more lines."""
    wrapped = fitted(text, face, panel.width, _INSTRUCTION_ROOM * panel.height)
    sentences = [[face.run(sentence)] for sentence in re.split(r"(?<=[.।]) ", text)]
    same_shape = wrapped.face == face and len(sentences) == len(wrapped.rows)
    if same_shape and max(map(row_width, sentences)) <= panel.width:
        return Paragraph(sentences, face)
    return wrapped


def write_running_head(panel: Panel, title: str, face: Type) -> float:
    """The top of a panel that only continues a list."""
    heading = fitted(title, face.scaled(1.3), panel.width, _TITLE_ROOM * panel.height, Kind.BOLD)
    return panel.write_paragraph(heading, 0) + 0.8 * face.size


def write_foot(panel: Panel, block: blocks.Footer, face: Type) -> float:
    """The footer and the version code. Returns how far down the rest may reach."""
    first_mark = len(panel.marks)
    small = face.small(_SMALL_SCALE)
    code = small.run(block.code)
    panel.write(
        [code] if block.code else [], small, panel.width - code.width, panel.height - small.line
    )
    width = panel.width - code.width - 2 * small.size
    footer = shrunk_to_fit(
        small, _FOOTER_ROOM * panel.height, lambda f: Paragraph(f.wrap(block.text, width), f)
    )
    panel.write_paragraph(footer, panel.height - footer.height, centred=False)
    height = max(footer.height, small.line)
    box = panel.box(0, panel.height - height, panel.width, height)
    panel.close_part(Role.FOOTER, box, first_mark)
    return panel.height - height - 0.9 * face.space


def closing_paragraphs(panel: Panel, block: blocks.ClosingBlock, face: Type) -> list[Paragraph]:
    """One of the blocks that follow the list."""
    match block:
        case blocks.Note():
            return [fitted(block.text, face, panel.width, _NOTE_ROOM * panel.height)]
        case blocks.MessageAnswer():
            return [fitted(block.text, face, panel.width, _MESSAGE_ROOM * panel.height, Kind.BOLD)]
        case blocks.MessageBlanks():
            return _message_blanks(panel, block, face)


def write_closing(panel: Panel, paragraphs: list[Paragraph], top: float) -> float:
    for paragraph in paragraphs:
        first_mark, box = len(panel.marks), panel.box(0, top, panel.width, paragraph.height)
        top = panel.write_paragraph(paragraph, top)
        panel.close_part(Role.CLOSING, box, first_mark)
    return top


def _message_blanks(panel: Panel, block: blocks.MessageBlanks, face: Type) -> list[Paragraph]:
    on_one_line = 0.98 * panel.width / max(face.blanks_width(block.blanks), 1)
    scale = min(max(on_one_line, _LEAST_BLANKS_SCALE), _MOST_BLANKS_SCALE)

    def blanks(blank_face: Type) -> Paragraph:
        rows: list[Row] = [[]]
        blank_face.add_blanks(rows, block.blanks, 0, panel.width)
        return Paragraph(rows, blank_face, spacing=1.2)

    return [
        fitted(block.prompt, face, panel.width, _NOTE_ROOM * panel.height, Kind.BOLD),
        shrunk_to_fit(face.scaled(scale), _MESSAGE_ROOM * panel.height, blanks),
    ]


@lru_cache(maxsize=32)  # Sheet after sheet has the same instruction.
def fitted(text: str, face: Type, width: float, height: float, kind: Kind = Kind.TEXT) -> Paragraph:
    return shrunk_to_fit(face, height, lambda f: Paragraph(f.wrap_evenly(text, width, kind), f))


def _write_fields(panel: Panel, fields: tuple[Field, ...], face: Type, top: float) -> float:
    labels_width = sum(face.width(field.label) for field in fields)
    space, face = face.space, face.scaled(min(1, 0.3 * panel.width / labels_width))
    labels = [face.run(field.label) for field in fields]
    pad, gap = 0.4 * face.size, 1.3 * face.size
    shares = [field.share for field in fields]
    free = panel.width - sum(label.width + pad + gap for label in labels) + gap
    top, offset = top + 0.3 * face.size, 0.0
    for field, label, share in zip(fields, labels, shares, strict=True):
        length = free * share / max(sum(shares), NAME_SHARE + 1)
        panel.write([label], face, offset, top)
        offset += label.width + pad
        panel.rule(offset, top + 1.25 * face.size, length)
        if value_width := face.width(field.value, Kind.BOLD):
            shrunk = face.scaled(min(1, (length - pad) / value_width))
            value = shrunk.run(field.value, pad, Kind.BOLD)
            panel.write([value], shrunk, offset, top + face.size - shrunk.size)
        offset += length + gap
    return top + face.line + 0.9 * min(space, face.size)


def _between_props(panel: Panel, look: Look) -> Panel:
    before, after = look.theme.title.inset if look.framed else (0, 0)
    return panel.narrowed(before * look.unit, after * look.unit)


def _write_title(panel: Panel, block: blocks.Title, face: Type, top: float, look: Look) -> float:
    logo_width = logo_height = 0.0
    if logo := block.logo:
        proportions = logo_proportions(logo)
        logo_width = min(4.2 * face.size * proportions, 0.2 * panel.width)
        logo_height = logo_width / proportions
    if look.theme is not PLAIN:
        return _write_themed_title(panel, block, face, top, look, (logo_width, logo_height))
    width = panel.width - (2 * (logo_width + face.size) if logo else 0)
    large = face.scaled(min(_TITLE_SCALE, _LARGEST_TITLE / face.size))
    on_one_line = width / max(large.width(block.text, Kind.BOLD), 1)
    large = large.scaled(min(1, on_one_line) if on_one_line > 0.75 else 0.8)
    title = fitted(block.text, large, width, _TITLE_ROOM * panel.height, Kind.BOLD)
    height = max(title.height, logo_height)
    if logo:
        box = panel.box(0, top + (height - logo_height) / 2, logo_width, logo_height)
        panel.marks.append(Image(box, logo))
    panel.write_paragraph(title, top + (height - title.height) / 2)
    return top + height


def _write_themed_title(
    panel: Panel,
    block: blocks.Title,
    face: Type,
    top: float,
    look: Look,
    logo_size: tuple[float, float],
) -> float:
    style = look.theme.title
    size = min(_TITLE_SCALE * face.size, _LARGEST_TITLE)
    before = after = 0.0
    if look.framed:
        size = max(size, style.size * look.unit)
        before, after = (side * look.unit for side in style.inset)
        top += style.drop * look.unit
    logo_width, logo_height = logo_size
    if block.logo:
        panel.marks.append(Image(panel.box(0, top, logo_width, logo_height), block.logo))
        before = max(before, logo_width + face.size)
        after = max(after, before) if style.align == "centre" else after
    room = max(_TITLE_ROOM * panel.height, (1.25 + style.descent) * size)
    end = write_lettering(panel.narrowed(before, after), block.text, face, look, top, size, room)
    return max(end, top + logo_height)
