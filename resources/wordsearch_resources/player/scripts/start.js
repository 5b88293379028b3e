// Which sheet is open. The address decides: "#2" is the second, and anything else asks.
// In a class's page, "#k7m2x4" is a pupil's code, and "#k7m2x4-2" their second sheet.

// With a phone's keyboard up and less height than this, only what is needed to type is shown.
const CRAMPED_HEIGHT = 560;

const shelfOf = (each) => (data.isClass ? each.pile : games);

function linkTo(each) {
  const place = shelfOf(each).indexOf(each) + 1;
  return data.isClass ? `${each.puzzle.owner}-${place}` : String(place);
}

function showLook({ look, wording, title }) {
  setAttributes(root, { lang: wording.language, dir: wording.direction });
  document.body.className = look.classes;
  root.style.cssText = "";
  styled(root, look.properties);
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

/** A phone's keyboard covers the page without making it smaller, unless it is told to be. */
function fitScreen() {
  if (!game) return;
  const height = Math.min(innerHeight, visualViewport.height * visualViewport.scale);
  const isTyping = main.contains(document.activeElement) && document.activeElement.matches("input");
  main.classList.toggle("cramped", isTyping && height < CRAMPED_HEIGHT);
  main.style.setProperty("--height", `${height}px`);
  if (board && visualViewport.scale === 1 && height < innerHeight) scrollTo(0, 0);
  element("work").style.setProperty("--scale", 1);
  element("work").dataset.layout = "packed";
  game.way.fit?.();
  root.style.setProperty("--pinned", `${board ? 0 : element("pinned").offsetHeight}px`);
}

function showGame() {
  const { puzzle, way } = game;
  const shelf = shelfOf(game);
  showLook(puzzle);
  main.className = `${board ? "with-board" : "flowing"} ${puzzle.way}-way`;
  element("banner").replaceChildren(...banner(puzzle, puzzle.title, "screen"));
  element("help").textContent = puzzle.wording[way.help] ?? "";
  element("task").textContent = puzzle.task;
  element("footer").textContent = [puzzle.footer, puzzle.code].filter(Boolean).join(" · ");
  element("place").textContent = `${shelf.indexOf(game) + 1}/${shelf.length}`;
  element("others").hidden = shelf.length === 1;
  element("hint").hidden = !game.isMarked;
  element("score").hidden = element("restart").hidden = !game.needed.length;
  for (const id of ["work", "offered", "accents"]) element(id).replaceChildren();
  if (board) showGrid();
  way.open();
  showProgress();
  view.chosen = null;
  for (const scrolled of [window, frame, element("list")]) scrolled.scrollTo(0, 0);
  fitScreen();
  way.start?.();
}

function showPlace() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  element("confetti").replaceChildren();
  say();
  board = game?.puzzle.board ? new Board(game.puzzle) : null;
  main.hidden = !game;
  element("chooser").hidden = Boolean(game);
  if (game) showGame();
  else showChooser();
}

/** A text field is not focused for a finger, which would bring up a keyboard over the sheet. */
function takeFocus() {
  if (element("resume").open) return;
  const wouldCover =
    game?.way.places && matchMedia("(hover: none)").matches && !root.classList.contains("keyboard");
  if (!game) focusChooser();
  else if (!wouldCover) game.way.focus?.();
}

function openLink(link) {
  delete document.body.dataset.ready;
  if (game) keep();
  else chooser.scroll = scrollY;
  game?.way.close?.();
  chooser.visited = game ?? chooser.visited;
  const [code, place] = data.isClass ? link.toLowerCase().split("-") : ["", link];
  const isOnePile = puzzles.every(({ owner }) => owner === puzzles[0].owner);
  const shelf = data.isClass && !isOnePile ? pileOf(code) : games;
  game = (shelf.length === 1 ? shelf[0] : /^\d+$/.test(place) && shelf[place - 1]) || null;
  if (game) pile = game.pile;
  else if (data.isClass || isOnePile) pile = shelf;
  showPlace();
  if (pile.length) askToCarryOn();
  if (platform) platform.link = game ? linkTo(game) : code;
  platform?.report();
  // Fonts change how much room the words take.
  Promise.allSettled([...document.fonts].map((face) => face.load())).then(() => {
    fitScreen();
    preparePaper();
    document.body.dataset.ready = link;
  });
}

/** Not by a link: in a frame made with `srcdoc`, that would load the page round the frame. */
function go(link) {
  attempt(() => history.pushState(null, "", `${location.href.split("#")[0]}#${link}`));
  openLink(link);
  takeFocus();
}

/** Browsers differ on whether to show a focus that a script has moved, so the page decides. */
function noticeKeyboard({ target }) {
  if (target.matches("input")) return;
  const isNews = !root.classList.contains("has-keys");
  root.classList.add("keyboard", "has-keys");
  if (isNews) fitScreen();
}

history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  openLink(location.hash.slice(1));
  takeFocus();
});
addEventListener("resize", fitScreen);
visualViewport.addEventListener("resize", fitScreen);
addEventListener("keydown", noticeKeyboard, true);
addEventListener("pointerdown", () => root.classList.remove("keyboard"), true);
recall();
openLink(location.hash.slice(1) || platform?.link || "");
