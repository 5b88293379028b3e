"""Pictures, clues, spelling and key terms, each in a new process: first use, then an edit."""

from measuring import run, word_list

PROGRAM = """
import sys, time
from wordsearch_engine.importers.terms import key_terms
from wordsearch_engine.library.clues.suggesting import with_suggestions
from wordsearch_engine.library.pictures import pictures_of
from wordsearch_engine.library.spelling import likely_slips
from wordsearch_engine.model.puzzle import Entry

job, *words = sys.argv[1:]
work = {
    "pictures": lambda words: pictures_of([Entry(word) for word in words]),
    "clues": lambda words: with_suggestions([Entry(word) for word in words]),
    "spelling": lambda words: likely_slips([Entry(word) for word in words]),
    "terms": lambda words: key_terms(" ".join(words), 40),
}[job]
for given in (words, [*words, "garden"]):
    start = time.process_time()
    work(given)
    print(round(1000 * (time.process_time() - start)))
"""
SPANISH = ["perro", "gato", "caballo", "vaca", "oveja", "conejo", "jirafa", "tortuga"]


def main() -> None:
    spelling, science = word_list("spelling"), word_list("science")
    passage = " ".join(f"The part that we see next is called the {word}." for word in science * 2)
    cases = {
        "pictures for 20 English words": ("pictures", *spelling),
        "pictures for 8 words in a language not chosen": ("pictures", *SPANISH),
        "clues and sentences for 20 words": ("clues", *spelling),
        "clues for 8 words in a language not chosen": ("clues", *SPANISH),
        "spelling of 20 sound words": ("spelling", *spelling),
        "spelling of 20 words and a slip": ("spelling", *spelling, "bycicle"),
        "key terms of a 400-word passage": ("terms", *passage.split()),
    }
    print(f"{'CPU milliseconds':<48}{'first':>6}{'again':>6}")
    for name, arguments in cases.items():
        first, again = run(*arguments, program=PROGRAM).output.split()
        print(f"{name:<48}{first:>6}{again:>6}")


if __name__ == "__main__":
    main()
