"""What Qt cannot put in a PDF: its language, and art that many pages share."""

import io
import re
from collections.abc import Sequence

import pikepdf
from pikepdf import Name

_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*")


def finished(painted: bytes, language: str, wanted: Sequence[int | None]) -> bytes:
    """The file's last pages are backdrops, which go behind its first ones.

    `wanted` says, for each of the first pages, which backdrop it has.
    """
    output = io.BytesIO()
    with pikepdf.open(io.BytesIO(painted)) as pdf:
        if _LANGUAGE_TAG.fullmatch(language):  # For screen readers.
            pdf.Root.Lang = language
        if len(pdf.pages) > len(wanted):
            _use_backdrops(pdf, wanted)
        pdf.save(
            output, stream_decode_level=pikepdf.StreamDecodeLevel.none, fix_metadata_version=False
        )
    return output.getvalue()


def _use_backdrops(pdf: pikepdf.Pdf, wanted: Sequence[int | None]) -> None:
    pages = list(pdf.pages)
    forms = [page.as_form_xobject() for page in pages[len(wanted) :]]
    call = pdf.make_stream(b"/Backdrop Do\n")
    for page, backdrop in zip(pages, wanted, strict=False):
        if backdrop is not None:
            page.add_resource(forms[backdrop], Name.XObject, Name.Backdrop)
            page.contents_add(call, prepend=True)
    del pdf.pages[len(wanted) :]
