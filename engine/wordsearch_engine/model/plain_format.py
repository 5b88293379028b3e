"""The fixed wording of our txt and csv files, which their writer and reader share.

It is never translated, so that a file opens whatever language the window speaks.
"""

WORDS_HEADING = "Words to find"
BONUS_HEADING = "Bonus words, for the teacher only"
CUT_LINE = "- " * 19 + "-"
INDENT = "  "
CLUE_MARK = "  – "
CSV_COLUMNS = ["Word", "Clue", "Bonus"]
CSV_YES = "yes"
IPUZ_KIND = "http://ipuz.org/wordsearch#1"
IPUZ_ENTRIES = "wordsearch-studio:entries"

_FORMULA_STARTS = ("=", "+", "-", "@")


def shield(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula."""
    return "'" + text if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def unshield(text: str) -> str:
    return text.removeprefix("'") if text.lstrip("'").startswith(_FORMULA_STARTS) else text
