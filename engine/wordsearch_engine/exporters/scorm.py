"""The web page as a SCORM 1.2 package, for a learning platform to run."""

import hashlib
import html
import io
import zipfile
from string import Template

from wordsearch_engine.exporters.html import page_title, to_html
from wordsearch_engine.exporters.web.homework import Homework
from wordsearch_resources import resource

_LONGEST_TITLE = 200


def to_package(homework: Homework) -> bytes:
    page = to_html(homework, for_platform=True)
    manifest = Template(resource("player", "imsmanifest.xml").read_text("utf-8")).substitute(
        id=hashlib.sha256(page).hexdigest()[:16],
        title=html.escape(page_title(homework)[:_LONGEST_TITLE]),
    )
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for name, content in {"imsmanifest.xml": manifest.encode(), "index.html": page}.items():
            entry = zipfile.ZipInfo(name)  # Undated, so the same work gives the same bytes.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return package.getvalue()
