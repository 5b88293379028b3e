// The words or clues beside a grid.

const WORD_SCALES = [1.9, 1.6, 1.35, 1.15, 1];

/** A clue stays with its answer, but a scramble or a first letter gives way to it. */
function listedWord(item, block, onPick) {
  const { word } = item;
  const isFound = game.isFound(word);
  const answer = game.answer(word);
  const isPrompt = Boolean(item.blanks) || item.text !== answer;
  const text = create("span", { class: "text" });
  if (item.number) text.append(create("b", {}, `${item.number}.`), " ");
  if (item.text && isPrompt && (!isFound || item.number)) {
    text.append(create("bdi", { class: "prompt" }, item.text), " ");
  }
  if (isFound || !isPrompt) text.append(create("bdi", { class: "answer" }, answer));
  else text.append(blanks(item.blanks) ?? "");
  const card = button(
    {
      id: `${block.kind === "bank" ? "offer" : "word"}-${word}`,
      class: isFound ? `found ${colourOf(word)}` : "",
    },
    () => onPick(word, block),
    itemPicture(item, "screen"),
    text,
    icon(game.puzzle.words[word].bonus ? "star" : "tick", "icon badge"),
  );
  // In a word fit, to mark the word of the chosen squares would give it away.
  const canBePicked = block.kind === "clues" || !board.hasSquares;
  if (isFound) card.setAttribute("aria-label", `${game.puzzle.wording.found} ${text.textContent}`);
  else if (canBePicked) card.setAttribute("aria-pressed", word === game.picked);
  return create("li", {}, card);
}

/** Words that are not listed join the first list once they are found. */
function showLists(onPick) {
  const listed = game.puzzle.blocks.filter((block) => block.items);
  const unlisted = [...game.found].filter((word) => !game.itemOf(word));
  const section = (block, i) => {
    const joined = i ? [] : unlisted.map((word) => ({ word, text: game.answer(word) }));
    const list = create(
      "ul",
      { class: `words ${listKind(block)}`, dir: game.puzzle.direction, lang: game.puzzle.language },
      ...[...block.items, ...joined].map((item) => listedWord(item, block, onPick)),
    );
    return create("section", {}, block.heading && create("h2", {}, block.heading), list);
  };
  const top = element("list").scrollTop;
  element("work").replaceChildren(...(listed.length ? listed : [{ items: [] }]).map(section));
  element("list").scrollTop = top;
}

/** Even columns of the largest words that all show, or else small words packed closely. */
function fitList() {
  const [list, work] = [element("list"), element("work")];
  const words = work.querySelector(".words");
  if (words.classList.contains("clues")) return;
  for (const scale of WORD_SCALES) {
    work.style.setProperty("--scale", scale);
    work.dataset.layout = "natural";
    const widest = Math.max(0, ...[...words.children].map((item) => item.offsetWidth)) + 2;
    const gap = parseFloat(getComputedStyle(words).columnGap);
    const most = Math.floor((words.offsetWidth + gap) / (widest + gap));
    const rows = Math.ceil(words.children.length / most);
    work.style.setProperty("--across", Math.ceil(words.children.length / rows) || 1);
    work.dataset.layout = "even";
    if (most > 0 && list.scrollHeight <= list.clientHeight) return;
  }
  work.dataset.layout = "packed";
}
