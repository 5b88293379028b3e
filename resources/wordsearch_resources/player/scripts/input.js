// Tracing with fingers, mouse and keyboard. Every finger is followed by itself, so a resting one
// does no harm. The whole stage listens, since a word on the edge is often begun outside it.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// In cells. A press that wanders less than the first is a tap, and so is one that finds no word
// and wanders less than the second.
const STEADY_TAP = 0.55;
const SLIPPED_TAP = 0.95;
// In pixels, from the outermost cells. A stroke that begins this near begins at the edge.
const NEAR_THE_GRID = 40;
const CREEP_CELLS_A_SECOND = 5;
// Beside a still finger, a moving one pinches if this much of its travel is to or from it.
const PINCH_SHARE = 0.88;
const PINCH_LANDS_WITHIN_MS = 200;
const LARGEST_PINCHED_CELL = 48;

const presses = new Map(); // By pointer: { path, landing, place, travel, rests }
let pinch = null; // { point, cellPerPixel } while two fingers move the grid

const isTracing = () => game?.way === ways.trace;
const hasLetter = (cell) => board.hasLetter(cell);
const movingPresses = () => [...presses.values()].filter(({ travel }) => travel > STEADY_TAP);
const pixelsApart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function drawnIn(point) {
  const inside = [board.rows, board.columns].map((count, i) =>
    clamp(point[i], -0.49, count - 0.51),
  );
  return distance(point, inside) * view.cell < NEAR_THE_GRID ? inside : point;
}

/** The line from the first tap to where the mouse or the keyboard has got to. */
function showReach(point) {
  showSelection(tracing.taps.length === 1 ? snap(tracing.taps[0], point, hasLetter) : null);
}

function showStroke({ path }) {
  const start = cellAt(drawnIn(path[0]));
  const isLine = hasLetter(start) && !turnsBack(path);
  showSelection(isLine ? snap(start, last(path), hasLetter) : null, path);
}

function endPress({ path, travel, rests }) {
  const drawn = [drawnIn(path[0]), ...path.slice(1)];
  const target =
    travel > STEADY_TAP && targetOfStroke(drawn, openTargets(), board.cells, hasLetter);
  if (target) {
    forgetTaps();
    mark(target);
  } else if (travel > SLIPPED_TAP) {
    animate(frame, "missed");
  } else if (!rests) {
    tap(cellAt(drawn[0]));
  }
  showSelection();
}

function follow(press) {
  const point = pointOf(press.place);
  press.path.push(point);
  press.travel = Math.max(press.travel, distance(point, press.path[0]));
}

/** A pinch is often made with the thumb held still. */
function isPinch([one, other]) {
  if (pinch) return true;
  const canZoom = view.whole < LARGEST_PINCHED_CELL;
  const moving = movingPresses();
  if (moving.length !== 1) return moving.length > 1 && canZoom;
  const spread = pixelsApart(one.place, other.place) - pixelsApart(one.landing, other.landing);
  const isStraight =
    Math.abs(spread) > PINCH_SHARE * pixelsApart(moving[0].place, moving[0].landing);
  const wait = Math.abs(one.landing.timeStamp - other.landing.timeStamp);
  return isStraight && (canZoom || wait < PINCH_LANDS_WITHIN_MS);
}

function movePinch([one, other]) {
  const middleOf = (a, b) => ({
    clientX: (a.clientX + b.clientX) / 2,
    clientY: (a.clientY + b.clientY) / 2,
  });
  pinch ??= {
    point: pointOf(middleOf(one.landing, other.landing)),
    cellPerPixel: view.cell / (pixelsApart(one.landing, other.landing) || 1),
  };
  const size = pinch.cellPerPixel * pixelsApart(one.place, other.place);
  if (view.whole < LARGEST_ZOOMED_CELL) zoomTo(size, middleOf(one.place, other.place), pinch.point);
  showSelection();
}

function creep(pointer, then) {
  requestAnimationFrame((now) => {
    const press = presses.get(pointer);
    if (!press || pinch) return;
    const pixels = (clamp(now - then, 0, 50) / 1000) * CREEP_CELLS_A_SECOND * view.cell;
    if (press.travel > SLIPPED_TAP && creepTowards(press.place, Math.ceil(pixels))) {
      follow(press);
      showStroke(press);
    }
    creep(pointer, now);
  });
}

const isOnScrollBar = (event) => event.target === frame && stage.classList.contains("zoomed");

function whileTracing(target, type, listener) {
  target.addEventListener(type, (event) => isTracing() && listener(event), { passive: false });
}

whileTracing(stage, "pointerdown", (event) => {
  if (event.button !== 0 || (event.pointerType === "mouse" && isOnScrollBar(event))) return;
  stage.setPointerCapture(event.pointerId);
  const press = { path: [pointOf(event)], landing: event, place: event, travel: 0, rests: false };
  presses.set(event.pointerId, press);
  creep(event.pointerId, performance.now());
});

whileTracing(stage, "pointermove", (event) => {
  const press = presses.get(event.pointerId);
  if (!press) return presses.size || showReach(pointOf(event));
  press.place = event;
  follow(press);
  const fingers = [...presses.values()].sort((a, b) => b.travel - a.travel);
  if (fingers.length > 1 && isPinch(fingers)) return movePinch(fingers);
  return !pinch && press.travel > STEADY_TAP && showStroke(press);
});

function release(event) {
  const press = presses.get(event.pointerId);
  if (!presses.delete(event.pointerId)) return;
  if (!isTracing()) pinch = null;
  else if (event.type === "pointerup" && !pinch) endPress(press);
  // A finger that was down before this one, and stays down after it, is only resting.
  for (const other of presses.values()) other.rests ||= !press.rests;
  if (pinch && !presses.size) {
    pinch = null;
    if (element("viewer").hidden) fitScreen();
  }
  if (isTracing()) showSelection();
}
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
whileTracing(stage, "pointerleave", () => presses.size || showSelection());
whileTracing(stage, "mousedown", (event) => {
  if (isOnScrollBar(event)) return;
  event.preventDefault();
  if (!element("result").open) grid.focus({ preventScroll: true });
});
// A long press would open a menu, and Safari would go back for a slide from the screen's edge.
whileTracing(stage, "contextmenu", (event) => presses.size && event.preventDefault());
whileTracing(stage, "touchstart", (event) => event.cancelable && event.preventDefault());

/** A letter that neither ends a word nor is the next in turn is a wrong guess. */
function pressEnter() {
  const before = tracing.taps.length;
  tap(tracing.cursor);
  if (!before || runOf(tracing.taps).length === tracing.taps.length) return;
  forgetTaps();
  showSelection();
  miss(frame);
}

whileTracing(grid, "keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = ARROWS[event.key];
  if (step) {
    const next = [tracing.cursor[0] + step[0], tracing.cursor[1] + step[1]];
    if (board.letters[next[0]]?.[next[1]] !== undefined) moveCursor(next);
    reveal(tracing.cursor);
    showReach(tracing.cursor);
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) pressEnter();
  } else if (event.key === "Escape") {
    forgetTaps();
    showSelection();
  } else {
    return;
  }
  event.preventDefault();
});
