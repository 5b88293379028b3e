// The size of the cells, and moving about a grid that is too large to read whole. In pixels.

const SMALLEST_WHOLE_CELL = 22;
const READABLE_CELL = 30;
const LARGEST_CELL = 96;
const LARGEST_ZOOMED_CELL = 64;
const ZOOM_STEP = 1.3;
const LARGE_PRINT = 1.35;
// Fingers get the zoom buttons for a grid of this many rows or columns, even where it fits.
const FINE_GRID = 18;
const LEAST_LIST_HEIGHT = 150;
const PANS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] };

const frame = element("frame");
const view = { cell: READABLE_CELL, whole: READABLE_CELL, chosen: null };

/** How much the grid's border and numbers add to it, in cells. */
const cellsAround = () => 2 * board.margin + (board.isNumbered ? 0.8 : 0);

/** The largest cell with which all of the grid shows. */
function wholeCell() {
  // The stage is measured empty, taking all the height that the list can spare.
  main.classList.add("measuring");
  const wanted = element("pinned").offsetHeight + element("list").scrollHeight + 8;
  const share = Math.max(LEAST_LIST_HEIGHT, 0.27 * innerHeight);
  main.style.setProperty("--list-height", `${Math.min(wanted, share)}px`);
  const { width, height } = stage.getBoundingClientRect();
  main.classList.remove("measuring");
  const border = 2 * frame.clientTop + 1;
  stage.style.setProperty("--room", `${height}px`);
  return Math.min(
    (width - border) / (board.columns + cellsAround()),
    (height - border) / (board.rows + cellsAround()),
    LARGEST_CELL,
  );
}

function fitGrid() {
  const scale = game.puzzle.look.largePrint ? LARGE_PRINT : 1;
  const viewer = element("viewer");
  viewer.hidden = true;
  view.whole = wholeCell();
  const isTooSmall = view.whole < SMALLEST_WHOLE_CELL * scale;
  const isFine = Math.max(board.rows, board.columns) >= FINE_GRID;
  if (isTooSmall || view.chosen || (isFine && matchMedia("(any-pointer: coarse)").matches)) {
    viewer.hidden = false;
    view.whole = wholeCell();
  }
  setCell(Math.max(view.chosen ?? (isTooSmall ? READABLE_CELL * scale : 0), view.whole));
}

function setCell(size) {
  view.cell = size;
  stage.style.setProperty("--cell", `${size}px`);
  stage.classList.toggle("zoomed", size > view.whole + 0.01);
  showView();
}

function middleOfFrame() {
  const box = frame.getBoundingClientRect();
  return { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
}

/** Scrolls until a point of the grid lies under a place on the screen. */
function bring(point, place) {
  const [row, column] = pointOf(place);
  frame.scrollBy((point[1] - column) * view.cell, (point[0] - row) * view.cell);
}

function zoomTo(size, place = middleOfFrame(), point = pointOf(place)) {
  view.chosen = Math.max(view.whole, Math.min(size, LARGEST_ZOOMED_CELL));
  setCell(view.chosen);
  bring(point, place);
}

function reveal(cell) {
  const [box, seen] = [cellElement(cell), frame].map((part) => part.getBoundingClientRect());
  const room = Math.min(cellsAround() * view.cell, seen.height / 4);
  const isSeen =
    box.left >= seen.left + room &&
    box.right <= seen.right - room &&
    box.top >= seen.top + room &&
    box.bottom <= seen.bottom - room;
  if (!isSeen) bring(cell, middleOfFrame());
  cellElement(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The little map, and which buttons have anything left to do. */
function showView() {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
  element("map").setAttribute("viewBox", `0 0 ${scrollWidth} ${scrollHeight}`);
  setAttributes(element("map-whole"), { width: scrollWidth, height: scrollHeight });
  const seen = { x: scrollLeft, y: scrollTop, width: clientWidth, height: clientHeight };
  setAttributes(element("map-seen"), seen);
  const spent = {
    "zoom-out": view.cell <= view.whole + 0.01,
    "zoom-in": view.cell >= LARGEST_ZOOMED_CELL,
    "pan-left": scrollLeft < 1,
    "pan-up": scrollTop < 1,
    "pan-right": scrollLeft + clientWidth > scrollWidth - 2,
    "pan-down": scrollTop + clientHeight > scrollHeight - 2,
  };
  // Not `disabled`, which would drop the keyboard's focus.
  for (const [id, value] of Object.entries(spent)) element(id).setAttribute("aria-disabled", value);
}

/** Carries a stroke on past the edge of what shows. Returns whether the grid moved. */
function creepTowards({ clientX, clientY }, pixels) {
  const box = frame.getBoundingClientRect();
  const edge = 0.4 * view.cell;
  const push = (at, low, high) => (at > high - edge) - (at < low + edge);
  const [left, top] = [frame.scrollLeft, frame.scrollTop];
  frame.scrollBy(
    pixels * push(clientX, box.left, box.right),
    pixels * push(clientY, box.top, box.bottom),
  );
  return left !== frame.scrollLeft || top !== frame.scrollTop;
}

element("zoom-in").addEventListener("click", () => zoomTo(view.cell * ZOOM_STEP));
element("zoom-out").addEventListener("click", () => zoomTo(view.cell / ZOOM_STEP));
for (const [name, [across, down]] of Object.entries(PANS)) {
  element(`pan-${name}`).addEventListener("click", () =>
    frame.scrollBy({
      left: (across * frame.clientWidth) / 2,
      top: (down * frame.clientHeight) / 2,
      behavior: wantsStillness() ? "auto" : "smooth",
    }),
  );
}
frame.addEventListener("scroll", showView);
takesNoFocus(element("viewer"));
