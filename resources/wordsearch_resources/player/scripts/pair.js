// Pairing: choose a clue and a word, in either order, or drag one onto the other.

// How many words are left to choose among after each hint.
const CHOICES_AFTER_HINT = [Infinity, 3, 2];

let heldWord = null; // Chosen among the words, and waiting for its clue.
let draggedFrom = null;

const pairsBlock = () => game.puzzle.blocks.find(({ kind }) => kind === "pairs");

function choosePart(side, word) {
  if (!game.isOpen(word)) return;
  if (side === "word") game.picked = game.picked === word && !game.steps[word] ? null : word;
  else heldWord = heldWord === word ? null : word;
  const [clue, offer] = [game.picked, heldWord];
  if (clue !== null && offer !== null) {
    heldWord = null;
    if (clue === offer) return void claim(clue);
    if (side === "word") game.picked = null;
    showProgress();
    return void miss(element(`offer-${offer}`));
  }
  showProgress();
}

/** The words that hints have left for the chosen clue. */
function likelyWords() {
  const open = pairsBlock()
    .right.map(({ word }) => word)
    .filter((word) => game.isOpen(word));
  const from = Math.max(0, open.indexOf(game.picked));
  const count = CHOICES_AFTER_HINT[game.steps[game.picked] ?? 0];
  const begin = count < open.length ? from + open.length - (game.picked % count) : 0;
  return [...open, ...open, ...open].slice(begin, begin + Math.min(count, open.length));
}

function pairPart(side, item, isChosen, ...more) {
  const { word } = item;
  const attributes = {
    id: `${side}-${word}`,
    "aria-pressed": isChosen,
    "aria-disabled": game.isFound(word),
  };
  const part = button(
    attributes,
    () => choosePart(side, word),
    ...itemParts(item, "screen"),
    ...more,
  );
  part.addEventListener("mousedown", () => (draggedFrom = { side, word }));
  part.addEventListener("mouseup", () => {
    const from = draggedFrom;
    if (!from || from.side === side) return;
    [game.picked, heldWord] = [null, null];
    choosePart(from.side, from.word);
    choosePart(side, word);
  });
  return part;
}
addEventListener("mouseup", () => (draggedFrom = null));

ways.pair = {
  help: "help_pair",
  open: () => (heldWord = null),
  show() {
    const { left, right } = pairsBlock();
    const likely = likelyWords();
    const clue = (item) => {
      const isFound = game.isFound(item.word);
      const answer = create("bdi", { class: "answer" }, isFound && game.answer(item.word));
      const part = pairPart(
        "word",
        item,
        item.word === game.picked,
        answer,
        icon("tick", "icon badge"),
      );
      part.classList.toggle("found", isFound);
      return create("li", {}, part);
    };
    const offer = (item) => {
      const part = pairPart("offer", item, item.word === heldWord);
      part.classList.toggle("used", game.isFound(item.word));
      part.classList.toggle("unlikely", !likely.includes(item.word));
      return create("li", {}, part);
    };
    const top = element("offered").scrollTop;
    element("offered").replaceChildren(taskList("offers", right.map(offer)));
    element("offered").scrollTop = top;
    element("work").replaceChildren(taskList("questions matches", left.map(clue)));
  },
  focus: () => element(`word-${game.openAfter()}`)?.focus({ preventScroll: true }),
  hint(word) {
    heldWord = null;
    element(`word-${word}`).scrollIntoView({ block: "nearest" });
    say(
      likelyWords()
        .map((each) => game.answer(each))
        .join(", "),
    );
  },
  found(word) {
    if (root.classList.contains("keyboard")) element(`word-${game.openAfter(word)}`).focus();
  },
};
