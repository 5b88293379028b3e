// Typing into a grid, one word at a time. Its clue and its text field stay together above the grid.

const entry = element("entry");
const slotOf = (word) => board.lines[word][0];

/** The squares that are given or solved. */
function knownSquares() {
  const solved = [...game.found].flatMap(slotOf);
  return new Set([...board.shown, ...solved.map(String)]);
}

function squarePlaces(word) {
  const known = knownSquares();
  return slotOf(word).map((cell) => ({
    letter: board.letterAt(cell),
    known: known.has(String(cell)),
  }));
}

/** Words that are only begun are pencilled in, with the chosen one on top. */
function paintSquares() {
  const known = knownSquares();
  const shaded = new Set(board.messageCells.map(String));
  for (const cell of board.cells) {
    const square = cellElement(cell);
    square.className = shaded.has(String(cell)) ? "square shaded" : "square";
    square.textContent = known.has(String(cell)) ? board.letterAt(cell) : "";
    square.dataset.number = board.numbers.get(String(cell)) ?? "";
  }
  for (const word of game.found) {
    for (const cell of slotOf(word)) cellElement(cell).classList.add("solved");
  }
  const begun = game.asked.filter(
    (word) => game.isOpen(word) && game.notes[word] && word !== game.picked,
  );
  for (const word of game.isOpen(game.picked) ? [...begun, game.picked] : begun) {
    const [places, reading, line] = [squarePlaces(word), readTyped(word), slotOf(word)];
    line.forEach((cell, i) => {
      const square = cellElement(cell);
      square.classList.toggle("chosen", word === game.picked);
      if (places[i].known || (word !== game.picked && !reading.letters[i])) return;
      square.textContent = inCaseOf(places, reading.letters[i]);
      square.classList.toggle("wrong", isWrong(reading));
      square.classList.toggle("pencilled", word !== game.picked);
    });
    const next = line[reading.letters.indexOf("")];
    if (word === game.picked && next) cellElement(next).classList.add("caret");
  }
}

function showClue() {
  const word = game.picked;
  element("asking").classList.toggle("idle", word === null);
  setText(entry, game.notes[word]);
  if (word === null) return element("clue").replaceChildren();
  const block = game.puzzle.blocks.find(
    ({ kind, items }) => kind === "clues" && items.some((i) => i.word === word),
  );
  const line = slotOf(word);
  const arrow = ["←", "↓", "→"][Math.sign(last(line)[1] - line[0][1]) + 1];
  const item = block && game.itemOf(word);
  const parts = block
    ? [
        create("b", {}, `${item.number} ${block.heading}`),
        itemPicture(item, "screen"),
        create("bdi", {}, item.text),
      ]
    : [create("b", {}, arrow), create("bdi", {}, `${placeInWords(line[0])} (${line.length})`)];
  return element("clue").replaceChildren(...parts.filter(Boolean));
}

/** The mystery word fills in as its squares are solved. */
function showMystery() {
  const prompt = game.puzzle.blocks.find((block) => block.blanks);
  if (!prompt) return;
  const known = knownSquares();
  const boxes = letterBoxes(
    board.messageCells.map((cell) => (known.has(String(cell)) ? board.letterAt(cell) : "")),
  );
  boxes.dir = game.puzzle.direction;
  element("work").append(
    create("section", { class: "mystery" }, create("h2", {}, prompt.text), boxes),
  );
}

function chooseSquares(word) {
  const { picked } = game;
  if (picked !== word && game.isOpen(picked) && readTyped(picked).isRight) accept(picked);
  if (!game.isOpen(word)) return;
  game.picked = word;
  showProgress();
  reveal(last(slotOf(word)));
  reveal(slotOf(word)[0]);
  const item = element(`word-${word}`);
  if (item?.hasAttribute("aria-pressed")) item.scrollIntoView({ block: "nearest" });
}

/** A clue chooses its squares. A listed word goes into the squares that are chosen. */
function pickListed(word, block) {
  if (block.kind === "clues") {
    chooseSquares(word);
    entry.focus({ preventScroll: true });
  } else if (word === game.picked) {
    accept(word);
  } else if (game.isOpen(word)) {
    miss(frame);
  }
}

listenTo(entry, () => game.picked);
entry.addEventListener("input", () => {
  const next = grid.querySelector(".caret");
  if (next) reveal(next.id.split("-").slice(1).map(Number));
});
entry.addEventListener("keydown", (event) => {
  if (!["ArrowUp", "ArrowDown"].includes(event.key) || isForInputMethod(event)) return;
  const open = game.asked.filter((word) => game.isOpen(word));
  const before = last(open.filter((word) => word < game.picked)) ?? last(open);
  chooseSquares(event.key === "ArrowUp" ? before : game.openAfter(game.picked));
  event.preventDefault();
});
element("next-word").addEventListener("click", () => chooseSquares(game.openAfter(game.picked)));
takesNoFocus(element("next-word"));
grid.addEventListener("mousedown", (event) => board.hasSquares && event.preventDefault());

// Where two words cross, the one that begins there comes first, and another tap takes the other.
grid.addEventListener("click", (event) => {
  if (!board.hasSquares) return;
  const cell = pointOf(event).map(Math.round);
  const here = game.asked.filter(
    (word) => game.isOpen(word) && slotOf(word).some((c) => same(c, cell)),
  );
  if (!here.length) return;
  const isSecondTap = document.activeElement === entry && here.includes(game.picked);
  const others = isSecondTap ? here.filter((word) => word !== game.picked) : here;
  chooseSquares(others.find((word) => same(slotOf(word)[0], cell)) ?? others[0] ?? here[0]);
  entry.focus({ preventScroll: true });
});

ways.squares = {
  ...typingWay,
  help: "help_squares",
  forgivesAccents: true,
  places: squarePlaces,
  goTo: chooseSquares,
  open() {
    setAttributes(entry, { dir: game.puzzle.direction, lang: game.puzzle.language });
    showAccentKeys();
  },
  show() {
    if (!game.isOpen(game.picked)) game.picked = game.openAfter();
    showLists(pickListed);
    showMystery();
    const before = element("asking").offsetHeight;
    showClue();
    paintSquares();
    if (element("asking").offsetHeight !== before) fitGrid();
  },
  paint: paintSquares,
  fit() {
    fitGrid();
    if (game.picked !== null) reveal(slotOf(game.picked)[0]);
  },
  focus: () => entry.focus({ preventScroll: true }),
  centre: (word) => cellElement(slotOf(word)[slotOf(word).length >> 1]),
  found(word) {
    const filledIn = game.asked.find(
      (other) => game.isOpen(other) && squarePlaces(other).every((p) => p.known),
    );
    if (filledIn === undefined) chooseSquares(game.openAfter(word));
    else accept(filledIn);
  },
};
