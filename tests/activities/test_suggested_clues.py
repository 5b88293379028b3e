import subprocess
import sys

from wordsearch_engine.activities.clues import clue_texts, sentences_for, sentences_to_read
from wordsearch_engine.document.document import Made
from wordsearch_engine.model.puzzle import Entry
from wordsearch_engine.model.recipe import Recipe


def of(*entries):
    return Made(Recipe(entries))


def test_the_whole_list_picks_the_meaning_for_a_sheet_of_a_few_words():
    document = of(*map(Entry, ("bat", "goal", "referee")))
    assert "ball" in clue_texts([Entry("bat")], document)[0]


def test_the_teachers_own_win_and_show_no_other_answer():
    entries = Entry("cat", "It hisses at dogs", sentence="My cat ran from a dog."), Entry("dog")
    assert clue_texts(entries, of(*entries))[0] == "It hisses at […]"
    assert sentences_for(entries, of(*entries))[0] == "My ____ ran from a […]."
    assert sentences_to_read(entries, of(*entries))[0] == "My cat ran from a dog."


def test_a_plain_word_search_never_opens_the_dictionary():
    script = (
        "import sys; from wordsearch_engine.cli.main import main; main(sys.argv[1:], None);"
        "sys.exit('wordsearch_engine.library.clues.meanings' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script, "make", "cat"], capture_output=True)
    assert b"cat" in done.stdout.lower() and done.returncode == 0
