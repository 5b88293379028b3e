"use strict";

const COLOURS = 6;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const element = (id) => document.getElementById(id);
const { puzzles, logos } = JSON.parse(element("data").textContent);
const grid = element("grid");

// A cell is [row, column], and a line is a straight run of cells.
let puzzle;
let found = []; // { word: index, line }, in the order found
let anchor = null; // the first end of the line being drawn
let cursor = [0, 0];
let press = null; // { cell, dragged } while a button or finger is down

const same = (a, b) => String(a) === String(b);
const letterAt = ([row, column]) => puzzle.cells[row]?.[column];
const cellElement = ([row, column]) => grid.children[row].children[column];
const isFound = (index) => found.some((find) => find.word === index);

function create(tag, text = "", attributes = {}) {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// ---- Rules

/** The line from `start`, in one of the eight directions, that ends nearest to `point`. */
function snap(start, point) {
  const [down, across] = [point[0] - start[0], point[1] - start[1]];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const step = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const steps = Math.round((down * step[0] + across * step[1]) / (step[0] ** 2 + step[1] ** 2));
  const line = [start];
  for (let i = 1; i <= steps; i++) {
    const next = [start[0] + i * step[0], start[1] + i * step[1]];
    if (!letterAt(next)) break;
    line.push(next);
  }
  return line;
}

/** The unfound word that a line spells, or -1. The way it was drawn settles WAS against SAW. */
function wordAlong(line) {
  for (const cells of [line, [...line].reverse()]) {
    const letters = cells.map(letterAt);
    const index = puzzle.words.findIndex(
      (word, i) => !isFound(i) && word.spellings.some((spelling) => same(spelling, letters)),
    );
    if (index >= 0) return index;
  }
  return -1;
}

function claim(line) {
  const word = found.some((find) => same(find.line, line)) ? -1 : wordAlong(line);
  if (word < 0) return false;
  found.push({ word, line });
  element("status").textContent = `${puzzle.wording.found} ${puzzle.words[word].label}`;
  remember();
  showProgress();
  if (!element("finish").hidden) {
    element("status").textContent += `. ${puzzle.wording.done} ${puzzle.message}`;
    element("finish").scrollIntoView({ block: "nearest" });
  }
  return true;
}

// ---- Progress outlives a reload but not the tab, as classroom computers are shared.

const storageKey = () => JSON.stringify([puzzle.label, puzzle.cells, puzzle.words]);
const remembered = new Map();

function remember() {
  remembered.set(puzzle, found);
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(found));
  } catch {
    // Some browsers give a local file no storage, which costs only surviving a reload.
  }
}

function recall() {
  try {
    return remembered.get(puzzle) ?? JSON.parse(sessionStorage.getItem(storageKey())) ?? [];
  } catch {
    return [];
  }
}

// ---- Drawing

function showPuzzle(index) {
  puzzle = puzzles[index];
  found = recall();
  const { wording } = puzzle;
  const root = document.documentElement;
  root.lang = puzzle.language;
  root.dir = puzzle.rightToLeft ? "rtl" : "ltr";
  root.classList.toggle("large-print", puzzle.largePrint);
  root.classList.toggle("grid-lines", puzzle.gridLines);
  root.style.setProperty("--font", JSON.stringify(puzzle.font));
  document.title = puzzle.title;
  for (const id of ["title", "pupil", "instruction", "heading", "bonus", "footer", "message"]) {
    element(id).textContent = puzzle[id];
  }
  for (const id of ["help", "keys", "done", "restart"]) element(id).textContent = wording[id];
  element("pupil").hidden = puzzles.length > 1;
  element("chooser").setAttribute("aria-label", wording.choose);
  element("logo").hidden = puzzle.logo === null;
  if (puzzle.logo !== null) element("logo").src = logos[puzzle.logo];
  showGrid();
  showProgress();
}

function showGrid() {
  const { cells } = puzzle;
  const { style } = element("board");
  style.setProperty("--rows", cells.length);
  style.setProperty("--columns", cells[0].length);
  style.setProperty("--letter-size", cells.flat().some((text) => text?.length > 2) ? 0.45 : 0.58);
  element("paper").setAttribute("viewBox", `-0.5 -0.5 ${cells[0].length} ${cells.length}`);
  let squares = "";
  grid.replaceChildren();
  cells.forEach((letters, r) => {
    const row = grid.appendChild(create("div", "", { role: "row" }));
    letters.forEach((letter, c) => {
      row.append(create("span", letter ?? "", { role: "gridcell", id: `cell-${r}-${c}` }));
      if (letter) squares += `M${c - 0.5} ${r - 0.5}h1v1h-1z`;
    });
  });
  for (const id of ["outline", "ground"]) element(id).setAttribute("d", squares);
  anchor = press = null;
  const firstRow = Math.max(cells.findIndex((letters) => letters.some(Boolean)), 0);
  moveCursor([firstRow, Math.max(cells[firstRow].findIndex(Boolean), 0)]);
}

function placeCapsule(capsule, line) {
  const [[y1, x1], [y2, x2]] = [line[0], line[line.length - 1]];
  for (const [name, value] of Object.entries({ x1, y1, x2, y2 })) capsule.setAttribute(name, value);
  return capsule;
}

function showSelection(point) {
  element("selection").classList.toggle("active", anchor !== null);
  if (anchor) placeCapsule(element("selection"), snap(anchor, point));
}

function wordItem(word, index) {
  const order = found.findIndex((find) => find.word === index);
  const item = create("li");
  if (order < 0) {
    item.append(create("bdi", `${word.prompt} ${word.blanks}`.trim()));
    item.hidden = !word.prompt;
  } else {
    item.className = `colour-${order % COLOURS}`;
    item.append(create("s", word.label, { dir: "auto" }));
  }
  return item;
}

function showProgress() {
  const { words } = puzzle;
  element("capsules").replaceChildren(
    ...found.map(({ line }, order) => {
      const capsule = document.createElementNS(element("paper").namespaceURI, "line");
      capsule.classList.add(`colour-${order % COLOURS}`);
      return placeCapsule(capsule, line);
    }),
  );
  element("words").replaceChildren(...words.map(wordItem));
  element("words").classList.toggle("prompts", words.some((word) => word.blanks));

  const onlyBonuses = words.every((word) => word.bonus);
  const needed = [...words.keys()].filter((index) => onlyBonuses || !words[index].bonus);
  const count = needed.filter(isFound).length;
  element("count").textContent = `${count} / ${needed.length}`;
  Object.assign(element("progress"), { max: needed.length || 1, value: count });
  element("restart").disabled = !found.length;
  const finished = count > 0 && count === needed.length;
  element("finish").hidden = !finished;
  for (const cell of puzzle.messageCells) cellElement(cell).classList.toggle("message", finished);
}

function moveCursor(cell) {
  grid.querySelector(".cursor")?.classList.remove("cursor");
  cursor = cell;
  cellElement(cell).classList.add("cursor");
  grid.setAttribute("aria-activedescendant", cellElement(cell).id);
  showSelection(cell);
}

// ---- Input

/** Where the pointer is, in fractional rows and columns. */
function pointOf(event) {
  const box = grid.getBoundingClientRect();
  return [
    ((event.clientY - box.top) / box.height) * puzzle.cells.length - 0.5,
    ((event.clientX - box.left) / box.width) * puzzle.cells[0].length - 0.5,
  ];
}

function dropSelection() {
  anchor = press = null;
  showSelection();
}

function endLine(line) {
  if (!claim(line) && line.length > 1) grid.classList.add("missed");
  dropSelection();
}

/** A click, tap or key press on a cell: a first end, a second end, or a fresh start. */
function choose(cell) {
  const line = anchor && snap(anchor, cell);
  if (line && (same(line[line.length - 1], cell) || wordAlong(line) >= 0)) endLine(line);
  else anchor = letterAt(cell) ? cell : null;
  showSelection(cell);
}

grid.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  const cell = pointOf(event).map(Math.round);
  if (letterAt(cell) === undefined) return;
  grid.classList.remove("typing");
  grid.setPointerCapture(event.pointerId);
  press = { cell, dragged: false };
  moveCursor(cell);
});

grid.addEventListener("pointermove", (event) => {
  if (!event.isPrimary) return;
  const point = pointOf(event);
  const hasLeftCell = press && Math.hypot(point[0] - press.cell[0], point[1] - press.cell[1]) > 0.75;
  if (hasLeftCell && letterAt(press.cell)) {
    press.dragged = true;
    anchor = press.cell;
  }
  showSelection(point);
});

grid.addEventListener("pointerup", (event) => {
  if (!press || !event.isPrimary) return;
  if (press.dragged) endLine(snap(anchor, pointOf(event)));
  else choose(press.cell);
  press = null;
});

// The browser took the touch for scrolling. A first tap stays, so its far end can be reached.
grid.addEventListener("pointercancel", () => {
  if (press?.dragged) anchor = null;
  press = null;
  showSelection(anchor);
});

grid.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = ARROWS[event.key];
  if (step) {
    const next = [cursor[0] + step[0], cursor[1] + step[1]];
    if (letterAt(next) !== undefined) moveCursor(next);
    cellElement(cursor).scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.key === "Enter" || event.key === " ") {
    if (!event.repeat) choose(cursor);
  } else if (event.key === "Escape") {
    dropSelection();
  } else {
    return;
  }
  grid.classList.add("typing");
  event.preventDefault();
});

grid.addEventListener("keyup", (event) => {
  if (event.key === "Tab") grid.classList.add("typing");
});
grid.addEventListener("animationend", () => grid.classList.remove("missed"));

element("restart").addEventListener("click", () => {
  if (element("finish").hidden && !confirm(puzzle.wording.confirm)) return;
  found = [];
  remember();
  dropSelection();
  showProgress();
});

const chooser = element("chooser");
chooser.append(...puzzles.map(({ label }) => create("option", label)));
chooser.hidden = puzzles.length < 2;
chooser.addEventListener("change", () => {
  location.replace(`#${chooser.selectedIndex + 1}`);
  showPuzzle(chooser.selectedIndex);
});

function allowScrolling() {
  const tooWide = grid.offsetWidth > element("frame").clientWidth;
  grid.classList.toggle("scrolls", tooWide || grid.offsetHeight > innerHeight);
}
new ResizeObserver(allowScrolling).observe(grid);
addEventListener("resize", allowScrolling);

const linked = Number(location.hash.slice(1)) - 1;
chooser.selectedIndex = puzzles[linked] ? linked : 0;
showPuzzle(chooser.selectedIndex);
document.querySelector("main").hidden = false;
