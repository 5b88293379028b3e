// The score, hints, and what happens when a word is found, whatever the way of answering.

const PRINT_PATIENCE_MS = 1000;

function showProgress() {
  const { puzzle, count, needed } = game;
  const focused = document.activeElement.id;
  game.way.show();
  if (focused && document.activeElement.id !== focused)
    element(focused)?.focus({ preventScroll: true });
  element("count").textContent = `${count} / ${needed.length}`;
  element("progress").style.setProperty("--done", count / (needed.length || 1));
  const left = game.bonusesLeft;
  element("bonus").textContent = left ? puzzle.wording.bonus_count.replace("{count}", left) : "";
  element("restart").setAttribute("aria-disabled", !game.isBegun);
  element("hint").setAttribute("aria-disabled", game.openAfter() === null);
  element("finish").hidden = !game.isFinished && (needed.length > 0 || !game.following);
  element("finish").firstElementChild.hidden = !game.isMarked;
  for (const next of document.querySelectorAll(".next")) next.hidden = !game.following;
}

/** Returns whether the word was still to be found. */
function claim(word) {
  if (!game.isOpen(word)) return false;
  const { wording } = game.puzzle;
  const wasFinished = game.isFinished;
  game.found.add(word);
  if (game.picked === word) game.picked = null;
  keep();
  showProgress();
  say(wording.found, game.answer(word));
  const card = element(`word-${word}`);
  if (card) animate(card, "popping");
  if (game.isFinished && !wasFinished) {
    fitScreen();
    element("list").scrollTop = 0;
    if (game.isMarked) showResult();
    celebrate();
  } else {
    sparkle(word, game.way.centre?.(word) ?? card);
    game.way.found?.(word);
  }
  return true;
}

function miss(target, sentence = game.puzzle.wording.wrong) {
  animate(target, "missed");
  tell(sentence);
}

element("hint").addEventListener("click", () => {
  if (!game.isOpen(game.picked)) game.picked = game.openAfter();
  const word = game.picked;
  if (word === null) return;
  game.hints += 1;
  game.steps[word] = (game.steps[word] ?? 0) + 1;
  if (game.steps[word] >= LAST_HINT || game.way.hint(word, game.steps[word])) {
    game.told.add(word);
    delete game.notes[word];
    claim(word);
  } else {
    keep();
    showProgress();
  }
});
takesNoFocus(element("hint"));

// A frame may forbid printing, and the only sign is that nothing happens.
element("print").addEventListener("click", () => {
  const { no_print } = game.puzzle.wording;
  const refusal = top !== window && setTimeout(() => tell(no_print), PRINT_PATIENCE_MS);
  addEventListener("beforeprint", () => clearTimeout(refusal), { once: true });
  print();
});
