// Which word a stroke or some taps were meant for. Nothing here touches the page.
// A point is [row, column], whole at the middle of a cell. A target is { word, line }: a word's
// number and the cells of one place where it lies, from its first letter.

// How far, in cells, each end of a stroke may be from the middle of the word's end.
const MOST_BEYOND = 1.25;
const MOST_SHORT = 0.7;
const MOST_ASIDE = 0.85;
// A ring may cut this close to a letter, and this much of what it holds must be the word.
const RING_SLACK = 0.35;
const RING_SHARE = 0.5;

// A line between two rows underlines the upper one.
const UNDERLINE = 0.25;
// How many stray taps in a row may come between two letters of a word.
const MOST_SLIPS = 2;
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [-1, -1],
  [1, -1],
];

const cellAt = (point) => point.map((value) => Math.round(value) || 0);

/** The line from `start`, in one of the eight directions, that ends nearest to `point`. */
function snap(start, point, hasLetter) {
  const [down, across] = [point[0] - start[0], point[1] - start[1]];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const step = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const steps = Math.round((down * step[0] + across * step[1]) / (step[0] ** 2 + step[1] ** 2));
  const line = [start];
  for (let i = 1; i <= steps; i++) {
    const next = [start[0] + i * step[0], start[1] + i * step[1]];
    if (!hasLetter(next)) break;
    line.push(next);
  }
  return line;
}

/** How far `point` is from a word's `end`, or Infinity if it is too far to be meant for it. */
function missAt(point, end, otherEnd) {
  const length = distance(end, otherEnd);
  const outwards = [(end[0] - otherEnd[0]) / length, (end[1] - otherEnd[1]) / length];
  const [down, across] = [point[0] - end[0], point[1] - end[1]];
  const beyond = down * outwards[0] + across * outwards[1];
  const aside = Math.abs(down * outwards[1] - across * outwards[0]);
  const isNear = beyond <= MOST_BEYOND && beyond >= -MOST_SHORT && aside <= MOST_ASIDE;
  const drop = end[0] === otherEnd[0] ? UNDERLINE : 0;
  return isNear ? distance(point, [end[0] + drop, end[1]]) : Infinity;
}

/** The way a stroke was drawn settles WAS against SAW. */
function targetBetween(from, to, targets) {
  return cheapest(targets, ({ line }) => {
    if (line.length < 2) return Infinity;
    const [head, tail] = [line[0], last(line)];
    const forwards = missAt(from, head, tail) + missAt(to, tail, head);
    const backwards = missAt(from, tail, head) + missAt(to, head, tail);
    return Math.min(forwards, backwards + 0.01);
  });
}

const farthestFromStart = (path) => cheapest(path, (point) => -distance(point, path[0]));

/** Whether a path has turned back on itself, as a ring or a scribble does. */
function turnsBack(path) {
  let farthest = 0;
  return path.some((point) => {
    const away = distance(path[0], point);
    farthest = Math.max(farthest, away);
    return farthest > 1 && away < 0.6 * farthest;
  });
}

/** Counts turns round the point, so that a ring drawn twice over still holds it. */
function encloses(path, [row, column]) {
  let turns = 0;
  path.forEach((a, i) => {
    const b = path[(i + 1) % path.length];
    if (a[0] <= row === b[0] <= row) return;
    const crossing = a[1] + ((row - a[0]) / (b[0] - a[0])) * (b[1] - a[1]);
    if (crossing > column) turns += Math.sign(b[0] - a[0]);
  });
  return turns !== 0;
}

function targetInRing(path, targets, cells) {
  const held = cells.filter((cell) => encloses(path, cell));
  const isHeld = (cell) => held.some((other) => same(cell, other));
  const isGrazed = (cell) => path.some((point) => distance(point, cell) < RING_SLACK);
  return cheapest(targets, ({ line }) => {
    if (!line.every((cell) => isHeld(cell) || isGrazed(cell))) return Infinity;
    const share = line.filter(isHeld).length / held.length;
    return share >= RING_SHARE ? -share : Infinity;
  });
}

/** `cells` are all that have a letter. */
function targetOfStroke(path, targets, cells, hasLetter) {
  const start = path[0];
  const direct = targetBetween(start, last(path), targets);
  if (turnsBack(path)) {
    const ringed = targetInRing(path, targets, cells);
    return ringed ?? direct ?? targetBetween(start, farthestFromStart(path), targets);
  }
  // A stroke that runs off the letters ends at the last one it crossed.
  const stop = hasLetter(cellAt(last(path))) ? null : snap(cellAt(start), last(path), hasLetter);
  return direct ?? (stop ? targetBetween(start, last(stop), targets) : undefined);
}

/** The letters that were tapped in turn, each a `step` from the one before, up to `taps[end]`. */
function runTo(taps, end, step) {
  const wanted = [taps[end][0] - step[0], taps[end][1] - step[1]];
  for (let at = end - 1; at >= Math.max(0, end - 1 - MOST_SLIPS); at--) {
    if (same(taps[at], wanted)) return [...runTo(taps, at, step), taps[end]];
  }
  return [taps[end]];
}

/** The longest run of letters that the latest taps make, however they slipped on the way. */
function runOf(taps) {
  const ends = [...taps.keys()].slice(-1 - MOST_SLIPS).reverse();
  const runs = ends.flatMap((end) => STEPS.map((step) => runTo(taps, end, step)));
  return cheapest(runs, (run) => -run.length) ?? [];
}

/** The longest word that ends on the last tap and begins on an earlier one, or the reverse. */
function targetOfTaps(taps, targets) {
  const recent = [...runOf(taps), ...taps.slice(-1 - MOST_SLIPS)];
  const isTapped = (cell) => recent.some((tap) => same(tap, cell));
  return cheapest(targets, ({ line }) => {
    if (same(last(line), last(taps)) && isTapped(line[0])) return -line.length;
    return same(line[0], last(taps)) && isTapped(last(line)) ? 0.01 - line.length : Infinity;
  });
}

/** Whether a run of taps has set out along a target, from either end, and has further to go. */
function isOnTheWay(run, { line }) {
  const follows = (cells) => run.every((cell, i) => same(cell, cells[i]));
  return run.length < line.length && (follows(line) || follows([...line].reverse()));
}
