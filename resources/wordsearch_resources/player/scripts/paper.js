// What the browser prints: a clean sheet. One with a grid is made once upright and once on its
// side, and its grid takes whatever room the rest leaves. Lists too long for that go overleaf.

// Sizes are in ems of a sheet, and an em is at least 12 points on A4 or Letter.
const LIST_SCALES = [1.9, 1.6, 1.35, 1.15, 1, 0.88, 0.78];
const LEAST = { scale: 0.78, cell: 1.3 };
const LEAST_IN_LARGE_PRINT = { scale: 1.35, cell: 2.1 };
const LARGEST_PAPER_CELL = 5.4;
const SIDE_SHARES = [0.25, 0.35, 0.45, 0.55];
// In a grid with more rows or columns than this, letters and numbers take more of their cells.
const CROWDED_GRID = 20;

function paperGrid() {
  const { rows, columns, outline, hasSquares } = board;
  const edge = 0.5 + board.margin;
  const numbers = board.isNumbered ? 0.8 : 0;
  const [width, height] = [columns - 1 + 2 * edge, rows - 1 + 2 * edge];
  const isCrowded = Math.max(rows, columns) > CROWDED_GRID;
  // Text is drawn large and scaled down, as browsers have a smallest font size.
  const text = (content, row, column) =>
    draw("text", { x: 100 * column, y: 100 * row, dy: "0.35em" }, String(content));
  const texts = (kind, size, all) =>
    draw("g", { class: kind, transform: "scale(.01)", "font-size": 100 * size }, ...all);
  const shaded = new Set(board.messageCells.map(String));
  const square = (cell) =>
    draw("rect", {
      class: shaded.has(String(cell)) ? "square shaded" : "square",
      x: cell[1] - 0.5,
      y: cell[0] - 0.5,
      width: 1,
      height: 1,
    });
  const border = outline
    ? draw("path", { class: "border", d: outline })
    : draw("rect", { class: "border", x: -edge, y: -edge, width, height, rx: 0.4 });
  const printed = board.cells.filter((cell) => !hasSquares || board.shown.has(String(cell)));
  const numbered = board.cells.filter((cell) => board.numbers.get(String(cell)));
  const count = (length) => Array.from({ length: numbers && length }, (_, i) => i);
  const corner = -edge - numbers - 0.1;
  return draw(
    "svg",
    {
      viewBox: [corner, corner, width + numbers + 0.2, height + numbers + 0.2].join(" "),
      lang: game.puzzle.language,
    },
    ...(hasSquares ? board.cells.map(square) : [border]),
    draw("path", { class: "rules", d: board.rulesPath }),
    texts(
      "letters",
      board.letterSize * (isCrowded ? 1.18 : 1),
      printed.map((cell) => text(board.letterAt(cell), ...cell)),
    ),
    texts(
      "numbers",
      0.36,
      numbered.map((cell) => text(board.numbers.get(String(cell)), cell[0] - 0.29, cell[1] - 0.44)),
    ),
    texts("rulers", isCrowded ? 0.6 : 0.48, [
      ...count(columns).map((i) => text(i + 1, -edge - 0.4, i)),
      ...count(rows).map((i) => text(i + 1, i, -edge - 0.4)),
    ]),
  );
}

function paperSheet(kind, ...body) {
  const { puzzle } = game;
  const field = (label) => create("p", {}, label, create("b"));
  return create(
    "article",
    { class: `sheet ${kind}` },
    create("div", { class: "fields" }, ...puzzle.fields.map(field)),
    create("div", { class: "banner" }, ...banner(puzzle, puzzle.title, "paper")),
    create("p", { dir: "auto" }, puzzle.instruction),
    ...body,
    create("footer", {}, create("bdi", {}, puzzle.footer), create("bdi", {}, puzzle.code)),
  );
}

const onPaper = (blocks) => blocks.map((block) => blockElement(block, "paper"));

/** Shares a sheet out between grid and lists, by trying each way. Returns whether any will do. */
function arrange(sheet) {
  const [middle, figure, bank] = [".middle", ".figure", ".bank"].map((s) => sheet.querySelector(s));
  const em = parseFloat(getComputedStyle(sheet).fontSize);
  const least = game.puzzle.look.largePrint ? LEAST_IN_LARGE_PRINT : LEAST;
  const apply = ({ scale, side }) => {
    middle.classList.toggle("beside", side > 0);
    styled(middle, { "--side": `${100 * side}%`, "--scale": scale });
  };
  const cellIn = ({ offsetWidth, offsetHeight }) =>
    Math.min(
      offsetWidth / (board.columns + cellsAround()) / em,
      offsetHeight / (board.rows + cellsAround()) / em,
      LARGEST_PAPER_CELL,
    );
  bank.classList.add("measuring");
  apply({ scale: 1, side: 0 });
  const widest =
    Math.max(0, ...[...bank.querySelectorAll("li")].map((item) => item.offsetWidth)) / em;
  bank.classList.remove("measuring");
  middle.style.setProperty("--widest", `${widest + 0.3}em`);
  const leastCell = Math.min(least.cell * (board.hasSquares ? 1.3 : 1), 0.99 * cellIn(middle));

  const demerit = (plan) => {
    apply(plan);
    // Paper of another shape breaks lines a little differently, so some room is kept spare.
    const fits =
      bank.offsetHeight < 0.94 * middle.offsetHeight && bank.scrollWidth <= bank.offsetWidth;
    const worth = plan.scale ** (plan.scale < 1 ? 0.7 : 0.25) * (plan.side ? 1 : 1.08);
    return fits && cellIn(figure) >= leastCell ? -cellIn(figure) * worth : Infinity;
  };
  const scales = LIST_SCALES.filter((scale) => scale >= least.scale);
  const best = cheapest(
    scales.flatMap((scale) => [0, ...SIDE_SHARES].map((side) => ({ scale, side }))),
    demerit,
  );
  apply(best ?? { scale: 1, side: 0 });
  return Boolean(best);
}

function addGridSheet(way) {
  const { blocks } = game.puzzle;
  const bank = create("div", { class: "bank" }, ...onPaper(blocks.filter((block) => block.items)));
  const figure = create("div", { class: "figure", dir: "ltr" });
  const notes = onPaper(blocks.filter((block) => !block.items));
  const sheet = paperSheet(
    `whole ${way}`,
    create("div", { class: "middle" }, figure, bank),
    ...notes,
  );
  bank.hidden = !bank.children.length;
  element("paper").append(sheet);
  if (!bank.hidden && !arrange(sheet)) {
    const widest = bank.parentElement.style.getPropertyValue("--widest");
    element("paper").append(
      styled(create("article", { class: `sheet flowing ${way}` }, bank), { "--widest": widest }),
    );
  }
  figure.append(paperGrid());
}

let printed = null;

function preparePaper() {
  if (printed === game) return;
  printed = game;
  element("paper").replaceChildren();
  if (board) ["upright", "sideways"].forEach(addGridSheet);
  else if (game) element("paper").append(paperSheet("flowing", ...onPaper(game.puzzle.blocks)));
}

addEventListener("beforeprint", preparePaper);
