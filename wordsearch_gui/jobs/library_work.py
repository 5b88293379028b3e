"""The library's look-ups, which wait for the dictionary to load."""

from wordsearch_engine.model.puzzle import Entry


def clues_for(entries: tuple[Entry, ...], language: str, *, report: object) -> list[str]:
    from wordsearch_engine.library.clues.suggesting import with_suggestions

    return [entry.clue for entry in with_suggestions(entries, language)]
