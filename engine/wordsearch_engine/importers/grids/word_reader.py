"""Reading a puzzle's word list, letting the grid settle what the text leaves open."""

import re
from itertools import compress, groupby

from wordsearch_engine.importers.lists.word_lists import (
    EVERY_COLUMN,
    Choices,
    WordList,
    parse_word_list,
)
from wordsearch_engine.model.grid import Grid
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.solver.search import find_words

_OTHER_COLUMNS = ((EVERY_COLUMN, False), (EVERY_COLUMN, None), (0, None), (1, None))
_MOST_CHECKS = 50
_CHECKED_CELLS = 40_000


class WordReader:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._is_small = grid.rows * grid.columns <= _CHECKED_CELLS
        self._checks_left = _MOST_CHECKS
        self.left_out: list[str] = []

    def found(self, words: list[str]) -> list[bool]:
        if not words or not self._is_small or len(words) > _CHECKED_CELLS:
            return [True] * len(words)
        return [bool(spans) for spans in find_words(self._grid, words)]

    def mostly_found(self, entries: list[Entry]) -> bool:
        words = [entry.word for entry in entries if len(entry.word) > 1]
        longer = [word for word in words if len(word) > 2] or words
        return 2 * sum(self.found(longer)) > len(longer) or self._score(longer) > 0

    def hides(self, line: str) -> bool:
        """Whether the line's words are in the grid, so that it is no heading."""
        if not self._is_small or not self._checks_left:
            return False
        self._checks_left -= 1
        return self._score(re.findall(r"[^\W\d_]{3,}", line)) > 0

    def introduces(self, label: str, rest: str) -> bool:
        """Whether "label: rest" is a heading and its words, rather than a word and its clue."""
        is_run = len(re.findall(r"\w{3,}", rest)) > 2
        return is_run and self.hides(rest) and not self.hides(label)

    def without_remarks(self, lines: list[str]) -> list[str]:
        """Drop what follows a list without belonging to it: prose, or a closing "END"."""
        paragraphs = [list(group) for _, group in groupby(lines, bool)]
        filled = [paragraph for paragraph in paragraphs if paragraph[0]]
        if not filled or len(filled) > _MOST_CHECKS:
            return lines
        remarks = [p for p in filled[1:] if self._is_prose(p)]
        if filled[-1][-1] in ("END", "EOF") and not self.found(filled[-1][-1:])[0]:
            self.left_out.append(filled[-1].pop())
        self.left_out += [paragraph[0] for paragraph in remarks if paragraph]
        return [line for paragraph in paragraphs if paragraph not in remarks for line in paragraph]

    def words_of_key(self, lines: list[str]) -> list[Entry]:
        """The only list in a file may be its key, or begin with an absent word like SOLUTION."""
        entries = self.entries(lines[1:], record=False)
        if not self.mostly_found(entries):
            return []
        if lines[0].isalpha():
            self.left_out.append(lines[0])
        return entries

    def _is_prose(self, paragraph: list[str]) -> bool:
        if not any(" " in line and line.endswith((".", "!", "?")) for line in paragraph):
            return False
        entries = self.entries(paragraph, record=False)
        is_defined = all(entry.clue for entry in entries)
        return not is_defined and not any(self.found([entry.word for entry in entries]))

    def _merit(self, reading: WordList) -> int:
        """A word that is found counts for more than a stray line that is not."""
        words = [entry.word for entry in reading.entries]
        hits = zip(words, self.found(words), strict=True)
        return sum(3 if hit and len(word) > 1 else -1 for word, hit in hits)

    def _score(self, words: list[str]) -> int:
        """Letters in the words that are found, less those in the others."""
        sizes = [sum(map(str.isalnum, word)) for word in words]
        found = self.found(words)
        return sum(size if hit else -size for size, hit in zip(sizes, found, strict=True))

    def entries(self, lines: list[str], record: bool = True) -> list[Entry]:
        text = "\n".join(lines)
        if not text.strip():
            return []
        best = parse_word_list(text)
        if not self._is_small:
            return list(best.entries)
        readings = [best]
        if best.columns:
            readings += [
                parse_word_list(text, choices=Choices(word_column=column, has_header=header))
                for column, header in _OTHER_COLUMNS
            ]
        best = max(readings, key=self._merit)
        entries = self._split(list(best.entries)) + self._restored(best)
        if record:
            # Ruled lines and headings are plainly no words; a lone name or phrase might be.
            self.left_out += [
                item.text for item in best.skipped if self._is_doubtful(item.text, entries)
            ]
        return entries

    @staticmethod
    def _is_doubtful(text: str, entries: list[Entry]) -> bool:
        is_read = Entry(text) in entries or all(Entry(word) in entries for word in text.split())
        return text.replace(" ", "").isalpha() and not is_read

    def _restored(self, reading: WordList) -> list[Entry]:
        """A supposed heading that is hidden in the grid was a word after all."""
        texts = [s.text for s in reading.skipped if s.text.replace(" ", "").isalpha()]
        entries = self._split([Entry(text) for text in texts])
        return list(compress(entries, self.found([entry.word for entry in entries])))

    def _split(self, entries: list[Entry]) -> list[Entry]:
        """Take apart the words that were read as one entry."""
        clues = [entry.clue for entry in entries if entry.clue]
        if self._are_words(clues):
            texts = [text for entry in entries for text in (entry.word, entry.clue)]
            entries = [Entry(text) for text in texts if text]
        runs = self._runs_of_words(entries)
        divided: list[Entry] = []
        for entry in entries:
            divided += map(Entry, entry.word.split()) if entry.word in runs else [entry]
        return divided

    def _are_words(self, clues: list[str]) -> bool:
        """Supposed clues that are all in the grid are a second column of words."""
        return bool(clues) and min(map(len, clues)) > 1 and all(self.found(clues))

    def _runs_of_words(self, entries: list[Entry]) -> set[str]:
        """The supposed phrases that are absent, while most of their words are present."""
        phrases = [entry.word for entry in entries if " " in entry.word and not entry.clue]
        hidden = self._hidden(phrases)
        absent = [phrase for phrase in phrases if phrase not in hidden]
        present = {word for word in self._hidden(" ".join(absent).split()) if len(word) > 2}
        runs = set()
        for phrase in absent:
            words = phrase.split()
            if 2 * sum(word in present for word in words) > len(words):
                runs.add(phrase)
        # In a list that is set in columns, the odd one out only has an absent word.
        is_in_columns = len(runs) > 1 and 2 * len(runs) > len(phrases)
        return set(absent) if is_in_columns else runs

    def _hidden(self, words: list[str]) -> set[str]:
        return set(compress(words, self.found(words)))
