// A sheet's blocks as elements. `ink` is "screen" or "paper".

const GAP = /_{4,}/;
const MOST_BOXES_IN_A_LINE = 10;

/** A picture that stands alone is the question, so its description must not be the answer. */
function itemPicture(item, ink) {
  const number = item.number ?? game.items.indexOf(item) + 1;
  const alt = item.text ? "" : `${game.puzzle.wording.picture} ${number || ""}`.trim();
  return picture(item.picture?.[ink], "picture", alt);
}

const itemNumber = (item) => item.number && create("b", { class: "number" }, String(item.number));

function itemParts(item, ink) {
  const text = create(
    "span",
    { class: "text" },
    item.text && create("bdi", {}, item.text),
    " ",
    blanks(item.blanks),
  );
  const longest = Math.max(...item.text.split(" ").map((part) => part.length));
  return [
    itemNumber(item),
    itemPicture(item, ink),
    (item.text || item.blanks) && styled(text, { "--longest": longest }),
  ];
}

/** `room` is where the answer is written: in the text's gap, or else after it. */
function questionParts(item, ink, room) {
  const [before, ...after] = item.text.split(GAP);
  const parts = after.length
    ? [create("span", { class: "sentence" }, before, room, after.join("____"))]
    : [before && create("bdi", { class: "prompt" }, before), room];
  return [itemNumber(item), itemPicture(item, ink), create("span", { class: "text" }, ...parts)];
}

function letterBoxes(letters) {
  const box = (letter) =>
    create("i", { class: letter === " " ? "space" : letter ? "given" : "" }, letter);
  const kind = letters.length > MOST_BOXES_IN_A_LINE ? "boxes long" : "boxes";
  return create("span", { class: kind }, ...letters.map(box));
}

function writingRoom(item) {
  if (item.letters) return letterBoxes(item.letters);
  return item.room && styled(create("span", { class: "line" }), { "--letters": item.room });
}

function listKind({ kind, items }) {
  if (kind === "clues") return "clues";
  return items.some((item) => item.picture && !item.text) ? "only" : "";
}

const questionsKind = (items) => (items.some((item) => GAP.test(item.text)) ? "sentences" : "");

function taskList(kind, items) {
  const { direction, language } = game.puzzle;
  return create("ul", { class: kind, dir: direction, lang: language }, ...items);
}

function wordList(block, ink) {
  const entry = (item) => create("li", {}, ...itemParts(item, ink), writingRoom(item));
  const list = taskList(
    block.kind === "bank" ? "offers" : `listed ${listKind(block)}`,
    block.items.map(entry),
  );
  return create("section", {}, block.heading && create("h2", {}, block.heading), list);
}

function questionList({ items }, ink) {
  const entry = (item) =>
    create("li", {}, create("div", {}, ...questionParts(item, ink, writingRoom(item))));
  return taskList(`questions ${questionsKind(items)}`, items.map(entry));
}

function handwritingTable({ items, lines }, ink) {
  const ruled = (item, column) =>
    create("td", { class: "ruled" }, create("span", {}, lines.traced && !column && item.text));
  const row = (item) =>
    create(
      "tr",
      {},
      create("th", {}, create("div", {}, ...itemParts(item, ink))),
      ...Array.from({ length: Math.max(1, lines.headings.length - 1) }, (_, column) =>
        ruled(item, column),
      ),
    );
  const headings = create("tr", {}, ...lines.headings.map((heading) => create("th", {}, heading)));
  const table = create(
    "table",
    { class: lines.guides ? "handwriting guided" : "handwriting", dir: game.puzzle.direction },
    lines.headings.length && create("thead", {}, headings),
    create("tbody", {}, ...items.map(row)),
  );
  return styled(table, { "--tall": `${lines.height_mm}mm` });
}

function pairList({ left, right, labels }, ink) {
  const row = (item, i) =>
    create(
      "li",
      {},
      create(
        "div",
        {},
        ...itemParts(item, ink),
        create("i", { class: labels.length ? "box" : "dot" }),
      ),
      create(
        "div",
        {},
        labels.length ? create("b", {}, labels[i]) : create("i", { class: "dot" }),
        ...itemParts(right[i], ink),
      ),
    );
  return taskList("pairs", left.map(row));
}

/** A card with a back is printed beside it, to be folded. */
function cardList({ items, backs, columns }, ink) {
  const faces = items.flatMap((front, i) => (backs.length ? [front, backs[i]] : [front]));
  const list = taskList(
    columns ? "cards bingo" : "cards",
    faces.map((item) => create("li", {}, ...itemParts(item, ink))),
  );
  return styled(list, { "--across": columns || 2 });
}

function noteParagraph({ text, blanks: counts }) {
  const lines = counts && create("p", { dir: game.puzzle.direction }, blanks(counts));
  return create("div", { class: "note" }, create("p", { dir: "auto" }, text), lines);
}

function blockElement(block, ink) {
  const makers = {
    questions: questionList,
    lines: handwritingTable,
    pairs: pairList,
    cards: cardList,
    note: noteParagraph,
  };
  return (makers[block.kind] ?? wordList)(block, ink);
}
