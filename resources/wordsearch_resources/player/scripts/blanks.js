// Typing into a list: on a line, into a sentence's gap, or into a box for each letter.

const fieldOf = (word) => element(`field-${word}`);

function blankPlaces(word) {
  const { letters, solution } = game.itemOf(word);
  if (!solution) return lettersIn(game.answer(word)).map((letter) => ({ letter, known: false }));
  return solution.map((letter, i) => ({ letter: letters[i] || letter, known: letters[i] !== "" }));
}

function question(item) {
  const [{ word }, own] = [item, game];
  const field = listenTo(
    create("input", { id: `field-${word}`, "aria-labelledby": `word-${word}` }),
    () => word,
  );
  field.addEventListener("focus", () => (game.picked = word));
  field.addEventListener("blur", () => {
    if (game !== own || !game.isOpen(word)) return;
    if (readTyped(word).isRight) accept(word);
    else paintBlank(word);
  });
  let room = styled(create("span", { class: "line" }, field), {
    "--letters": item.room ?? item.letters.length,
  });
  if (item.solution) {
    room = letterBoxes(item.letters);
    room.append(field);
    // The field lies unseen over the boxes, where a caret in the middle would be a puzzle.
    for (const type of ["click", "focus"]) {
      field.addEventListener(type, () =>
        field.setSelectionRange(field.value.length, field.value.length),
      );
    }
  }
  const label = create("label", { id: `word-${word}` }, ...questionParts(item, "screen", room));
  label.append(icon("tick", "icon badge"));
  return create("li", {}, label);
}

function paintBlank(word) {
  const [row, field, isFound] = [element(`word-${word}`), fieldOf(word), game.isFound(word)];
  const [places, reading] = [blankPlaces(word), readTyped(word)];
  const boxes = [...row.querySelectorAll(".boxes i")];
  row.classList.toggle("found", isFound);
  field.readOnly = isFound;
  if (isFound && !boxes.length) styled(field.parentElement, { "--letters": places.length });
  field.tabIndex = isFound ? -1 : 0;
  const isLeft = document.activeElement !== field && Boolean(game.notes[word]) && !reading.isRight;
  const isMistake = !isFound && (boxes.length ? isWrong(reading) : isLeft);
  field.setAttribute("aria-invalid", isMistake);
  field.parentElement.classList.toggle("wrong", isMistake);
  const caret = reading.letters.indexOf("");
  boxes.forEach((box, i) => {
    box.textContent =
      isFound || places[i].known ? places[i].letter : inCaseOf(places, reading.letters[i]);
    box.classList.toggle("caret", i === caret && !isFound);
  });
}

ways.blanks = {
  ...typingWay,
  places: blankPlaces,
  isFreeText: (word) => !game.itemOf(word).solution,
  open() {
    const { blocks } = game.puzzle;
    const offer = (item) =>
      create("li", { id: `offer-${item.word}` }, ...itemParts(item, "screen"));
    const bank = blocks.find(({ kind }) => kind === "bank");
    if (bank) element("offered").append(taskList("offers", bank.items.map(offer)));
    element("work").append(
      taskList(`questions ${questionsKind(game.items)}`, game.items.map(question)),
    );
    showAccentKeys();
  },
  show() {
    for (const word of game.asked) {
      setText(fieldOf(word), game.isFound(word) ? game.answer(word) : game.notes[word]);
      element(`offer-${word}`)?.classList.toggle("used", game.isFound(word));
      paintBlank(word);
    }
  },
  paint: paintBlank,
  focus: () => fieldOf(game.isOpen(game.picked) ? game.picked : game.openAfter())?.focus(),
  goTo(word) {
    fieldOf(word)?.focus({ preventScroll: true });
    element(`word-${word}`)?.scrollIntoView({ block: "nearest" });
  },
  found(word) {
    const isStillThere = document.activeElement === fieldOf(word) || game.told.has(word);
    if (isStillThere) this.goTo(game.openAfter(word));
  },
};
