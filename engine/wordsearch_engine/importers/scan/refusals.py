"""Why a PDF or picture was not read, and the way out."""

from wordsearch_engine.model.errors import InputError
from wordsearch_engine.model.translation import tr

NO_GRID = "no_grid"
STRUCK_THROUGH = "struck_through"
OTHER_ALPHABET = "other_alphabet"
INVALID_CROP = "invalid_crop"


def no_grid() -> InputError:
    message = tr(
        "No grid of letters was found; crop the page to the grid, or try a sharper, "
        "straighter picture. Pictures are read in Latin letters only."
    )
    return InputError(NO_GRID, message)


def struck_through() -> InputError:
    message = tr(
        "Too many letters of this grid are struck through to be read safely; open the puzzle's "
        "own page rather than its answer key."
    )
    return InputError(STRUCK_THROUGH, message)


def other_alphabet() -> InputError:
    message = tr(
        "The letters in this picture look Greek or Cyrillic, and pictures are read in Latin "
        "letters only; open the puzzle's PDF, or paste its letters as text."
    )
    return InputError(OTHER_ALPHABET, message)


def empty_crop() -> InputError:
    return InputError(INVALID_CROP, tr("The crop box is empty; draw it around the whole grid."))


def no_such_page(page: int, count: int) -> InputError:
    message = tr(
        "There is no page {page}; choose a page from 1 to {count}.", page=page + 1, count=count
    )
    return InputError("no_such_page", message)


def locked_pdf() -> InputError:
    message = tr("This PDF is locked with a password; save an unlocked copy and open that.")
    return InputError("locked_pdf", message)


def damaged_pdf() -> InputError:
    message = tr("This PDF is damaged or incomplete; download or save it again.")
    return InputError("damaged_pdf", message)


def no_text() -> InputError:
    message = tr(
        "No text could be read here; try a sharper, straighter picture, or type the words."
    )
    return InputError("no_text", message)


def too_many_pages(most: int) -> InputError:
    message = tr(
        "This PDF is too long to read as a word list; save up to {most} of its pages as a new "
        "PDF and open that.",
        most=most,
    )
    return InputError("too_many_pages", message)


def missing_extra() -> InputError:
    message = tr(
        "Reading PDFs and pictures needs the scan extra, which is not made for Intel Macs or "
        "Python 3.15; paste the letters as text, or run this in the source folder: {command}",
        command='pip install ".[scan]"',
    )
    return InputError("missing_extra", message)
