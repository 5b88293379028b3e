// The page's sheets, and how far a pupil has got with each. Nothing here touches the page.

const data = JSON.parse(element("data").textContent);

// The sheets of a class share most of what they say, so each value is stored once, by number.
const puzzles = data.puzzles.map((numbers) =>
  Object.fromEntries(data.fields.map((name, i) => [name, data.values[numbers[i]]])),
);

// The ways to answer, by name. Each has open() and show(), and may have:
//   help          the name of its line in the wording
//   fit()         after the screen changes size
//   start()       once it has first been fitted
//   close()       before another sheet is shown
//   focus()       takes the keyboard
//   hint(word, step)   returns true if that gives the word away
//   centre(word)  the element that its stars fly from
//   found(word)   after a word that is not the last
const ways = {};

const LAST_HINT = 3;

const toBits = (words) =>
  [...words].reduce((bits, word) => bits | (1n << BigInt(word)), 0n).toString(16);

/** One sheet. A word is known by its number in `puzzle.words`. */
class Game {
  constructor(puzzle, number) {
    this.puzzle = puzzle;
    this.number = number;
    this.items = puzzle.blocks.flatMap((block) =>
      block.kind === "bank" ? [] : (block.items ?? block.left ?? []),
    );
    // An opened puzzle may list a word that its grid lacks.
    const isAbsent = (word) => puzzle.board?.places[word].length === 0;
    this.asked = [...puzzle.words.keys()].filter(
      (word) => !isAbsent(word) && !puzzle.words[word].given,
    );
    const listed = this.asked.filter((word) => !puzzle.words[word].bonus);
    this.needed = listed.length ? listed : this.asked;
    this.restore();
  }

  /** From a `record`, or to the very beginning. */
  restore([seconds, hints, found, told, notes] = [0, 0, "0", "0", {}]) {
    const wordsIn = (bits) =>
      new Set(this.asked.filter((word) => (BigInt(`0x${bits}`) >> BigInt(word)) & 1n));
    this.found = wordsIn(found);
    this.told = wordsIn(told); // Those that a hint gave away.
    this.seconds = Number(seconds);
    this.hints = Number(hints);
    this.notes = { ...notes }; // By word: what has been typed so far, or where it was marked.
    this.steps = {}; // By word: how many hints it has had.
    this.picked = null; // The word that is being worked on.
  }

  get record() {
    return [this.seconds, this.hints, toBits(this.found), toBits(this.told), this.notes];
  }

  get way() {
    return ways[this.puzzle.way];
  }

  /** Turning cards over is work to finish, but earns no marks. */
  get isMarked() {
    return this.needed.length > 0 && Boolean(this.way.hint);
  }

  get isBegun() {
    return this.found.size + this.hints + Object.keys(this.notes).length > 0;
  }

  get count() {
    return this.needed.filter((word) => this.found.has(word)).length;
  }

  get isFinished() {
    return this.needed.length > 0 && this.count === this.needed.length;
  }

  get bonusesLeft() {
    return this.asked.filter((word) => this.puzzle.words[word].bonus && !this.found.has(word))
      .length;
  }

  /** The sheets that are the same pupil's, with this one. */
  get pile() {
    return pileOf(this.puzzle.owner);
  }

  /** The next of them that still has something to do. */
  get following() {
    const toDo = this.pile.filter(
      (other) => other !== this && other.needed.length && !other.isFinished,
    );
    return toDo.find((other) => other.number > this.number) ?? toDo[0];
  }

  answer(word) {
    return this.puzzle.words[word].spellings[0];
  }

  itemOf(word) {
    return this.items.find((item) => item.word === word);
  }

  isFound(word) {
    return this.found.has(word) || Boolean(this.puzzle.words[word]?.given);
  }

  isOpen(word) {
    return this.asked.includes(word) && !this.found.has(word);
  }

  /** The first word after this one that is still to be found, going round. Null if none is. */
  openAfter(word = -1) {
    const open = [...this.needed, ...this.asked].filter((other) => this.isOpen(other));
    return open.find((other) => other > word) ?? open[0] ?? null;
  }
}

const games = puzzles.map((puzzle, number) => new Game(puzzle, number));
const pileOf = (owner) => games.filter(({ puzzle }) => puzzle.owner === owner);

/** What some sheets come to. `earned` leaves out the words that hints gave away. */
function totalsOf(pile) {
  const marked = pile.filter((each) => each.isMarked);
  const over = (valueOf) => sum(marked.map(valueOf));
  return {
    found: over((each) => each.count),
    needed: over((each) => each.needed.length),
    earned: over((each) => each.count - each.needed.filter((word) => each.told.has(word)).length),
    hints: over((each) => each.hints),
    seconds: sum(pile.map((each) => each.seconds)),
    isFinished: pile.every((each) => each.isFinished || !each.needed.length),
  };
}

let game = null; // The sheet on show.
let pile = []; // The sheets of the pupil who is playing.
