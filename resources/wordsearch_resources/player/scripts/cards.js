// Sheets with nothing to get right: cards that turn over, and those that are only shown.

function flashCard(front, back) {
  const face = (item, side) =>
    create("span", { class: `face ${side}` }, ...itemParts(item, "screen"));
  const faces = [face(front, "front"), face(back, "back")];
  const showSide = (isTurned) => {
    card.setAttribute("aria-pressed", isTurned);
    faces.forEach((each, i) => each.setAttribute("aria-hidden", Boolean(i) !== isTurned));
  };
  const turn = () => {
    showSide(card.getAttribute("aria-pressed") !== "true");
    if (claim(front.word)) say(back.text);
  };
  const card = button({ id: `word-${front.word}`, class: colourOf(front.word) }, turn, ...faces);
  showSide(false);
  return create("li", {}, card);
}

ways.flip = {
  open() {
    const { items, backs } = game.puzzle.blocks.find(({ kind }) => kind === "cards");
    element("work").append(
      taskList(
        "flash",
        items.map((front, i) => flashCard(front, backs[i])),
      ),
    );
  },
  show() {
    for (const word of game.asked)
      element(`word-${word}`).classList.toggle("seen", game.isFound(word));
  },
  focus: () => element("work").querySelector("button").focus({ preventScroll: true }),
};

ways.show = {
  open() {
    element("work").append(...game.puzzle.blocks.map((block) => blockElement(block, "screen")));
    for (const square of element("work").querySelectorAll(".bingo li")) {
      const cover = () =>
        counter.setAttribute("aria-pressed", counter.getAttribute("aria-pressed") !== "true");
      const counter = button({ "aria-pressed": false }, cover, ...square.childNodes);
      square.append(counter);
    }
  },
  show() {},
};
