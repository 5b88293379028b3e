// Which sheet is open. The address decides: "#2" is the second, and anything else asks.

const games = new Map();
const main = document.querySelector("main");

function listKind({ words }) {
  if (words.some((word) => word.isClue)) return "clues";
  if (!words.some((word) => word.picture)) return "plain";
  return words.some((word) => word.listed && !word.text) ? "pictures only" : "pictures";
}

function showLook({ look, wording, title }) {
  const root = document.documentElement;
  setAttributes(root, { lang: wording.language, dir: wording.direction, class: look.classes });
  root.style.cssText = "";
  for (const [name, value] of Object.entries(look.properties)) root.style.setProperty(name, value);
  document.title = title;
  element("scenery").replaceChildren(...look.scenery.map((number) => picture(number, "")));
  for (const part of document.querySelectorAll("[data-text]")) {
    part.textContent = wording[part.dataset.text];
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    const label = wording[part.dataset.label];
    setAttributes(part, { "aria-label": label, title: label });
  }
}

function showChooser() {
  const [first] = puzzles;
  const isClass = puzzles.every((puzzle) => puzzle.pupil);
  showLook({ ...first, title: data.title });
  element("chooser-banner").replaceChildren(...banner(first, data.title, "screen"));
  element("question").textContent = isClass ? first.wording.who : first.wording.choose;
  const choice = ({ label }, i) => {
    const attributes = { href: `#${i + 1}`, class: `colour-${i % COLOURS}` };
    return create("li", {}, create("a", attributes, create("bdi", {}, label)));
  };
  element("choices").replaceChildren(...(data.codes ? [] : puzzles.map(choice)));
}

function showGame() {
  const { puzzle } = game;
  showLook(puzzle);
  element("banner").replaceChildren(...banner(puzzle, puzzle.title, "screen"));
  for (const id of ["task", "heading", "message"]) element(id).textContent = puzzle[id];
  element("footer").textContent = [puzzle.paper.footer, puzzle.code].filter(Boolean).join(" · ");
  const hasOthers = puzzles.length > 1 && !data.codes;
  const place = `${puzzles.indexOf(puzzle) + 1}/${puzzles.length}`;
  element("pupil-name").textContent = puzzle.pupil || place;
  element("pupil").title = hasOthers ? puzzle.wording.choose : "";
  element("pupil").hidden = !hasOthers && !puzzle.pupil;
  element("pupil").toggleAttribute("href", hasOthers);
  if (hasOthers) element("pupil").href = "#";
  const { language, direction } = puzzle;
  setAttributes(element("words"), { class: listKind(puzzle), dir: direction, lang: language });
  say();
  showGrid();
  showProgress();
  resetInput();
  view.chosen = null;
  fitScreen();
  frame.scrollTo(0, 0);
  if (puzzle.outline && game.cells.length) reveal(game.cells[0]);
  element("list").scrollTop = 0;
}

function openLinked() {
  delete document.body.dataset.ready;
  const linked = data.codes ? data.codes.indexOf(location.hash.slice(1)) : /^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) - 1 : -1;
  const number = puzzles.length === 1 ? 0 : linked;
  if (puzzles[number] && !games.has(number)) games.set(number, new Game(number));
  game = games.get(number) ?? null;
  if (element("confirm").open) element("confirm").close();
  element("confetti").replaceChildren();
  main.hidden = !game;
  element("chooser").hidden = Boolean(game);
  if (game) showGame();
  else showChooser();
  // Fonts change how much room the words take.
  Promise.allSettled([...document.fonts].map((face) => face.load())).then(() => {
    if (game) fitScreen();
    preparePaper();
    document.body.dataset.ready = location.hash;
  });
}

addEventListener("hashchange", () => {
  openLinked();
  (game ? grid : element("question")).focus({ preventScroll: true });
});
showPrize();
openLinked();
