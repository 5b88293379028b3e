"""What letter each cut-out cell shows, and how sure that is.

The cells are set side by side as lines of type for the network to read. A grid has one typeface,
so cells that look alike then vouch for one another.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase, digits

import numpy as np
from scipy import ndimage

from wordsearch_engine.importers.scan.arrays import Floats, Integers
from wordsearch_engine.importers.scan.cells import SIDE, signatures
from wordsearch_engine.importers.scan.networks import FRAME_WIDTH, character_scores, characters
from wordsearch_engine.model.progress import Report, unreported

SURE = 0.85
ALPHABET = ascii_lowercase + digits + "àáâãäåæçèéêëìíîïñòóôõöøùúûüýßąćčďęěğłńňőœřśşšťůűźżž"

_PER_LINE = 16
_READINGS = 200
"""About the most cells that are read one by one. The rest go by their closest twin."""
_SECOND_READINGS = 24
_TWINS = 0.99
_RARE = 0.2
"""The odds of an accent or a digit being real, rather than a speck or a look-alike."""
_ACCENT_LEGIBILITY = 0.8
"""An accented letter is weaker proof of a grid, as scraps of drawing are also read as such."""
_CASE_SHOWS = "abdefghnqrt"
_GREEK_DOUBLES = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧονρ", "ABEZHIKMNOPTYXovp")
_NOT_LATIN = "ΓΔΘΛΞΠΣΦΨΩ△∆∑∏∧γδεζηθλμξπσςτφψωБДЖЗИЙЛПФЦЧШЩЪЫЭЮЯбджзийлфцчшщъыэюя"
_LOOK_ALIKES = {
    "upper": {"I": "l1|!ı丨", "O": "0〇○°", "X": "×"},
    "lower": {"l": "I1|丨", "o": "0〇○°", "x": "×", "a": "ɑα", "g": "ɡ"},
    "digits": {"1": "Il|", "0": "Oo"},
}


@dataclass(frozen=True)
class Reading:
    scores: Floats
    """Cells by ALPHABET. What a row lacks of 1 is the chance that it is no letter at all."""
    is_lower_case: bool

    @property
    def certainty(self) -> Floats:
        return np.asarray(self.scores.max(axis=1))

    def letter(self, index: int) -> str:
        small = ALPHABET[index]
        return small if self.is_lower_case or small == "ß" else small.upper()

    @property
    def letters(self) -> list[str]:
        return [self.letter(index) for index in self.scores.argmax(axis=1)]


def legibility(patches: Floats) -> float:
    """How much a sample of the cells looks like upright letters, from 0 to 1."""
    sample = patches[np.linspace(0, len(patches) - 1, min(len(patches), _PER_LINE)).astype(int)]
    raw = _raw_scores(sample)
    scores = raw @ _folding(_case_of(raw))
    scores[:, len(ascii_lowercase + digits) :] *= _ACCENT_LEGIBILITY
    return float(scores.max(axis=1).mean())


def is_in_another_alphabet(patches: Floats) -> bool:
    """Half the Greek capitals look Latin, so the others must give the grid away."""
    sample = patches[np.linspace(0, len(patches) - 1, min(len(patches), 3 * _PER_LINE)).astype(int)]
    foreign = [index for index, x in enumerate(characters()) if x and x in _NOT_LATIN]
    lines = np.array_split(sample, -(-len(sample) // _PER_LINE))
    scores = np.concatenate([_read_line(line, foreign) for line in lines])
    return bool((scores.sum(axis=1) > 0.5).mean() > 0.1)


def read_letters(patches: Floats, report: Report) -> Reading:
    signature = signatures(patches)
    chosen, twin = _representatives(signature)
    patches = patches[chosen]
    raw = _raw_scores(patches, report)
    case = _case_of(raw[twin])
    own = _weighed(raw @ _folding(case), case)
    # A cell's likeness to itself says nothing, so that of its closest unread twin stands in.
    alike = signature[chosen] @ signature[chosen].T
    to_twin = np.einsum("nd,nd->n", signature, signature[chosen][twin])
    to_twin[chosen] = 0
    np.fill_diagonal(alike, ndimage.maximum(to_twin, twin, np.arange(len(chosen))))
    scores = _with_peers(own, alike)

    # The network is swayed by a letter's neighbours and overlooks faint strokes, so doubtful
    # and odd-looking cells are read again, in new company and in bolder type.
    ease = np.minimum(scores.max(axis=1), _kinship(scores, alike))
    order = np.argsort(ease)
    doubts = order[: min(_SECOND_READINGS, int((ease < 0.95).sum()))]
    if len(doubts):
        clear = np.resize(order[len(order) // 2 :], len(doubts))
        mixed = np.stack([patches[clear], np.minimum(1, 2.2 * patches[doubts])], axis=1)
        again = _raw_scores(mixed.reshape(-1, SIDE, SIDE))[1::2]
        own[doubts] = (own[doubts] + _weighed(again @ _folding(case), case)) / 2
        scores = _with_peers(own, alike)
    return Reading(_with_rivals(scores, alike)[twin], case == "lower")


def _representatives(signature: Floats) -> tuple[Integers, Integers]:
    """The cells worth reading, each the least like those before it, and every cell's twin."""
    chosen = [0]
    best, twin = signature @ signature[0], np.zeros(len(signature), int)
    while (
        best.min() < (_TWINS if len(chosen) < _READINGS else 0.93) and len(chosen) < 3 * _READINGS
    ):
        index = int(best.argmin())
        alike = signature @ signature[index]
        alike[index] = 1
        twin[alike > best] = len(chosen)
        best = np.maximum(best, alike)
        chosen.append(index)
    # Back in the grid's order, odd-looking cells are spread among plain ones.
    order = np.argsort(chosen)
    return np.array(chosen)[order], np.argsort(order)[twin]


def _with_peers(own: Floats, alike: Floats) -> Floats:
    """Each cell's scores, blended with those of the cells it most resembles."""
    distance = np.maximum(1 - alike, 0.002)
    weights = np.exp(2 - 2 * distance / distance.min(axis=1, keepdims=True))
    weights *= np.clip((alike - 0.9) / 0.1, 0, 1) ** 2 * own.max(axis=1)
    np.fill_diagonal(weights, 0)
    weights *= 2 / np.maximum(2, weights.sum(axis=1, keepdims=True))
    np.fill_diagonal(weights, 1)
    return np.asarray(weights @ own / weights.sum(axis=1, keepdims=True))


def _kinship(scores: Floats, alike: Floats) -> Floats:
    """How like each cell is to the closest one that was read as the same letter."""
    best = scores.argmax(axis=1)
    return np.asarray(np.where(best[:, None] == best, alike, 0).max(axis=1))


def _with_rivals(scores: Floats, alike: Floats) -> Floats:
    """Cast doubt on a cell that looks more like another letter's cells than like its own's."""
    kin = _kinship(scores, alike)
    others = np.where(scores.max(axis=1) < SURE, 0, alike)
    is_odd = others.max(axis=1) > np.where(kin > 0, np.maximum(0.8, kin + 0.01), 0.97)
    return np.where(is_odd[:, None], 0.65 * scores + 0.35 * scores[others.argmax(axis=1)], scores)


def _raw_scores(patches: Floats, report: Report = unreported) -> Floats:
    """Cells by the characters of `_known`."""
    lines = np.array_split(patches, -(-len(patches) // _PER_LINE))
    scores = []
    for number, line in enumerate(lines):
        report(number, len(lines))
        scores.append(_read_line(line, list(_known().values())))
    return np.concatenate(scores)


def _read_line(patches: Floats, wanted: list[int]) -> Floats:
    slots = []
    for patch in patches:
        (inked,) = np.nonzero(patch.max(axis=0) > 0.3)
        glyph = patch[:, max(0, inked[0] - 1) : inked[-1] + 2] if len(inked) else patch[:, :1]
        spare = max(3, -(-(glyph.shape[1] + 4) // FRAME_WIDTH)) * FRAME_WIDTH - glyph.shape[1]
        slots.append(np.pad(glyph, ((0, 0), (spare // 2, spare - spare // 2))))
    margin = np.zeros((SIDE, FRAME_WIDTH), np.float32)
    frames = character_scores(1 - np.hstack([margin, *slots, margin]))
    starts = np.cumsum([1, *(slot.shape[1] // FRAME_WIDTH for slot in slots[:-1])])
    starts[0] = 0
    anything = np.add.reduceat(1 - frames[:, 0] - frames[:, -1], starts)
    known = np.add.reduceat(frames[:, wanted], starts)
    return np.asarray(known / np.maximum(anything, 0.8)[:, None])


@cache
def _known() -> dict[str, int]:
    """The network's characters that can stand for a letter of ALPHABET, and their numbers."""
    stand_ins = "".join(text for table in _LOOK_ALIKES.values() for text in table.values())
    wanted = {*ALPHABET, *ALPHABET.upper(), *stand_ins}
    return {x: i for i, x in enumerate(characters()) if _plain(x) in wanted}


def _plain(character: str) -> str:
    """Spaced-out letters are often taken for their full-width or Greek doubles."""
    return unicodedata.normalize("NFKC", character).translate(_GREEK_DOUBLES)


def _case_of(raw: Floats) -> str:
    totals = dict(zip(_known(), raw.sum(axis=0), strict=True))
    if sum(totals[digit] for digit in digits) > 0.6 * raw.sum():
        return "digits"
    small, capital = (sum(totals[x] for x in text) for text in (_CASE_SHOWS, _CASE_SHOWS.upper()))
    return "lower" if small > capital else "upper"


@cache
def _folding(case: str) -> Floats:
    """A matrix that sums the scores of the characters which are one letter in such a grid."""
    meant = {x: letter for letter, others in _LOOK_ALIKES[case].items() for x in others}
    matrix = np.zeros((len(_known()), len(ALPHABET)), np.float32)
    for row, character in enumerate(map(_plain, _known())):
        letter = meant.get(character, character).lower()
        if letter in ALPHABET:
            matrix[row, ALPHABET.index(letter)] = 1
    return matrix


def _weighed(scores: Floats, case: str) -> Floats:
    usual = digits if case == "digits" else ascii_lowercase
    weighed = scores * np.array([1 if letter in usual else _RARE for letter in ALPHABET])
    share = scores.sum(axis=1, keepdims=True) / (weighed.sum(axis=1, keepdims=True) + 1e-9)
    return np.asarray(weighed * share)
