"""A worksheet in words and blocks: its activity's content, between the usual head and foot."""

from wordsearch_engine.activities import activity_named
from wordsearch_engine.document.document import Document
from wordsearch_engine.document.sheet_settings import SheetSettings
from wordsearch_engine.handouts.worksheet import Worksheet
from wordsearch_engine.layout.blocks import NAME_SHARE, Field
from wordsearch_engine.layout.printable import without_emoji
from wordsearch_engine.layout.sheet import Sheet
from wordsearch_engine.layout.wording import Wording, wording_for
from wordsearch_engine.model.text import base_language, is_right_to_left


def sheet_for(source: Worksheet | Document) -> Sheet:
    """Of a worksheet, or of a document that has been made."""
    worksheet = source if isinstance(source, Worksheet) else Worksheet(source)
    document, settings = worksheet.document, worksheet.document.sheet
    wording_language = base_language(settings.language) or document.language
    wording = wording_for(wording_language)
    content = activity_named(document.recipe.activity).content(document, wording)

    title = ("" if content.hides_title else without_emoji(settings.title)) or content.name
    own_instruction = without_emoji(settings.instructions)
    screen_task = content.task if content.screen_task is None else content.screen_task
    return Sheet(
        title=f"{worksheet.number}. {title}" if worksheet.in_booklet else title,
        name=content.name,
        fields=_fields(settings, wording, without_emoji(worksheet.pupil)),
        instruction=own_instruction or f"{content.task} {content.rules}".strip(),
        screen_instruction=own_instruction or f"{screen_task} {content.rules}".strip(),
        body=content.body,
        key_heading=_key_heading(content.read_out or wording.key, worksheet, wording),
        key=content.key,
        small_key=content.key if content.small_key is None else content.small_key,
        code=f"{worksheet.code} {'•' * worksheet.dots}".strip() if worksheet.shows_code else "",
        footer=without_emoji(settings.footer),
        language=document.language,
        wording_language=wording_language,
        right_to_left=is_right_to_left([wording.title] if settings.language else _words(document)),
        wording=wording,
        settings=settings,
        in_booklet=worksheet.in_booklet,
        has_key=worksheet.has_key and bool(content.key),
        key_is_read_out=bool(content.read_out),
        bundle=worksheet.bundle,
        in_pack=worksheet.in_pack,
        listed=tuple(entry for entry in document.answers if not entry.bonus),
        chosen_language=document.recipe.language,
    )


def _words(document: Document) -> list[str]:
    words = [entry.word for entry in document.recipe.entries]
    return words or (document.puzzle.grid.text_rows() if document.puzzle else [])


def _key_heading(heading: str, worksheet: Worksheet, wording: Wording) -> str:
    level = wording[worksheet.key_level.value] if worksheet.key_level else ""
    return " · ".join(filter(None, (heading, without_emoji(worksheet.key_pupil), level)))


def _fields(settings: SheetSettings, wording: Wording, pupil: str) -> tuple[Field, ...]:
    wanted = (
        (settings.name_line or bool(pupil), Field(wording.name, pupil, NAME_SHARE)),
        (settings.class_line, Field(wording.group)),
        (settings.date_line, Field(wording.date)),
    )
    return tuple(field for shown, field in wanted if shown)
