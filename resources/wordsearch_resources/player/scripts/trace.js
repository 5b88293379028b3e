// Tracing words among letters: what is marked, and what taps come to. Marks are measured in cells.

const CAPSULE_RADIUS = 0.4;
const HINT_DIRECTION = 2;
// SUN waits this long for the rest of SUNFLOWER.
const SHORTER_WORD_WAITS_MS = 4000;

const tracing = { taps: [], cursor: [0, 0], waiting: 0 };

const markedLine = (word) => board.lines[word][game.notes[word]] ?? board.lines[word][0];

/** A found word stays a target where it was marked, so going over it again finds no other. */
function openTargets() {
  const places = (word) => (game.isFound(word) ? [markedLine(word)] : board.lines[word]);
  const words = [...game.asked.filter((word) => game.isOpen(word)), ...game.found];
  return words.flatMap((word) => places(word).map((line) => ({ word, line })));
}

function mark({ word, line }) {
  const place = board.lines[word].indexOf(line);
  if (place && game.isOpen(word)) game.notes[word] = place;
  claim(word);
}

function forgetTaps() {
  clearTimeout(tracing.waiting);
  tracing.taps = [];
}

function tap(cell) {
  if (!board.hasLetter(cell)) return;
  clearTimeout(tracing.waiting);
  const isAgain = tracing.taps.length > 0 && same(last(tracing.taps), cell);
  if (!isAgain) tracing.taps.push(cell);
  const targets = openTargets();
  const target = targetOfTaps(tracing.taps, targets);
  const run = runOf(tracing.taps);
  const isTappedOut = target && same(last(run), cell) && run.length >= target.line.length;
  const mayGoOn = isTappedOut && targets.some((t) => game.isOpen(t.word) && isOnTheWay(run, t));
  moveCursor(cell);
  if (mayGoOn && !isAgain) {
    tracing.waiting = setTimeout(() => mark(target), SHORTER_WORD_WAITS_MS);
  } else if (target && game.isOpen(target.word)) {
    if (!mayGoOn) forgetTaps();
    mark(target);
  }
  showSelection();
}

function moveCursor(cell) {
  grid.querySelector(".cursor")?.classList.remove("cursor");
  tracing.cursor = cell;
  cellElement(cell).classList.add("cursor");
  grid.setAttribute("aria-activedescendant", cellElement(cell).id);
}

function turnedAlong(line) {
  const [[row, column], [lastRow, lastColumn]] = [line[0], last(line)];
  const degrees = (Math.atan2(lastRow - row, lastColumn - column) * 180) / Math.PI;
  return `translate(${column} ${row}) rotate(${degrees})`;
}

function capsule(line, kind = "") {
  return draw("rect", {
    class: `capsule ${kind}`,
    x: -CAPSULE_RADIUS,
    y: -CAPSULE_RADIUS,
    width: distance(line[0], last(line)) + 2 * CAPSULE_RADIUS,
    height: 2 * CAPSULE_RADIUS,
    rx: CAPSULE_RADIUS,
    transform: turnedAlong(line),
  });
}

function showHint() {
  const step = game.steps[game.picked];
  const line = step && board.lines[game.picked][0];
  const marks = line ? [draw("circle", { cx: line[0][1], cy: line[0][0], r: 0.46 })] : [];
  if (line?.length > 1 && step === HINT_DIRECTION) {
    marks.push(draw("path", { d: "M.46 -.3L.82 0L.46 .3z", transform: turnedAlong(line) }));
  }
  element("hint-marks").replaceChildren(...marks);
}

/** The letters tapped so far, and any line or path that is being drawn. */
function showSelection(line = null, path = []) {
  const dots = [...new Set([...runOf(tracing.taps), ...tracing.taps.slice(-1)])].map((cell) =>
    capsule([cell]),
  );
  element("selection").replaceChildren(...dots, ...(line ? [capsule(line, "drawn")] : []));
  element("crayon").setAttribute("points", path.map(([row, column]) => [column, row]).join(" "));
}

function pickWord(word) {
  if (game.isFound(word)) return reveal(markedLine(word)[0]);
  if (game.isOpen(word)) game.picked = word;
  if (game.steps[word]) reveal(board.lines[word][0][0]);
  return showProgress();
}

ways.trace = {
  help: "help",
  open() {
    forgetTaps();
    const [first = [0, 0]] = board.cells;
    const topRow = board.cells.filter(([row]) => row === first[0]);
    moveCursor((game.puzzle.direction === "rtl" && last(topRow)) || first);
  },
  close: forgetTaps,
  show() {
    showLists(pickWord);
    element("capsules").replaceChildren(
      ...[...game.found].map((w) => capsule(markedLine(w), colourOf(w))),
    );
    for (const cell of board.messageCells)
      cellElement(cell).classList.toggle("message", game.isFinished);
    showHint();
    showSelection();
  },
  fit() {
    fitGrid();
    fitList();
  },
  start: () => reveal(tracing.cursor),
  focus: () => grid.focus({ preventScroll: true }),
  hint(word, step) {
    const [line] = board.lines[word];
    reveal(line[0]);
    moveCursor(line[0]);
    element(`word-${word}`)?.scrollIntoView({ block: "nearest" });
    say(...line.slice(0, step).map(placeInWords));
  },
  centre: (word) => cellElement(markedLine(word)[markedLine(word).length >> 1]),
  found(word) {
    if (!game.itemOf(word)) fitList();
    element(`word-${word}`).scrollIntoView({ block: "nearest" });
  },
};
