// The grid of the sheet on show: letters to search among, or squares to fill.

const stage = element("stage");
const grid = element("grid");
const cellElement = ([row, column]) => grid.children[row].children[column];

function lineOf([row, column, down, across, length]) {
  return Array.from({ length }, (_, i) => [row + i * down, column + i * across]);
}

class Board {
  constructor({ board: values, outline, look, way }) {
    this.letters = values.rows.map((row) => row.split("\t"));
    this.cells = this.letters.flatMap((row, r) => row.flatMap((text, c) => (text ? [[r, c]] : [])));
    this.rows = this.letters.length;
    this.columns = this.letters[0].length;
    this.lines = values.places.map((places) => places.map(lineOf)); // By word, wherever it lies.
    this.margin = values.margin;
    this.messageCells = values.messageCells;
    this.shown = new Set(values.shown.map(String));
    this.numbers = new Map(
      values.numbers.map((number, word) => [String(this.lines[word][0][0]), number]),
    );
    this.outline = outline;
    this.hasSquares = way === "squares";
    this.isNumbered = look.coordinates && !this.hasSquares;
    this.isRuled = look.gridLines && !this.hasSquares;
  }

  letterAt([row, column]) {
    return this.letters[row]?.[column];
  }

  hasLetter(cell) {
    return Boolean(this.letterAt(cell));
  }

  /** Against the size of a cell. */
  get letterSize() {
    return this.letters.some((row) => row.some((text) => text.length > 2)) ? 0.45 : 0.62;
  }

  /** The lines between neighbouring letters. */
  get rulesPath() {
    let path = "";
    for (const [row, column] of this.isRuled ? this.cells : []) {
      if (this.hasLetter([row + 1, column])) path += `M${column - 0.5} ${row + 0.5}h1`;
      if (this.hasLetter([row, column + 1])) path += `M${column + 0.5} ${row - 0.5}v1`;
    }
    return path;
  }
}

let board = null;

function showGrid() {
  const { letters, rows, columns, margin, letterSize } = board;
  styled(stage, {
    "--rows": rows,
    "--columns": columns,
    "--margin": margin,
    "--letter-size": letterSize,
  });
  stage.classList.toggle("shaped", Boolean(board.outline));
  stage.classList.toggle("numbered", board.isNumbered);
  element("marks").setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  element("ground").setAttribute("d", board.outline);
  element("rules").setAttribute("d", board.rulesPath);
  for (const id of ["capsules", "hint-marks", "selection"]) element(id).replaceChildren();
  const cell = (text, r, c) =>
    create("span", { role: "gridcell", id: `cell-${r}-${c}` }, !board.hasSquares && text);
  grid.replaceChildren(
    ...letters.map((row, r) => create("div", { role: "row" }, ...row.map((t, c) => cell(t, r, c)))),
  );
  const { language, title } = game.puzzle;
  setAttributes(grid, { lang: language, "aria-label": title, tabindex: board.hasSquares ? -1 : 0 });
  const numbers = (length) => Array.from({ length }, (_, i) => create("span", {}, String(i + 1)));
  element("column-numbers").replaceChildren(...numbers(columns));
  element("row-numbers").replaceChildren(...numbers(rows));
}

function placeInWords([row, column]) {
  return game.puzzle.wording.place.replace("{row}", row + 1).replace("{column}", column + 1);
}

/** Where a pointer is, in fractional rows and columns. */
function pointOf({ clientX, clientY }) {
  const box = grid.getBoundingClientRect();
  return [
    ((clientY - box.top) / box.height) * board.rows - 0.5,
    ((clientX - box.left) / box.width) * board.columns - 0.5,
  ];
}
