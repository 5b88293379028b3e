// Typing an answer. Each word is typed into a real text field, which is never changed while an
// input method is at work in it, so a phone's keyboard, dead keys and composed scripts all work.

// Where more letters might be coming, a right answer waits for them, or they would land in the next.
const RIGHT_WAITS_MS = 900;
const MOST_ACCENT_KEYS = 12;
const NO_HELP_FROM_THE_KEYBOARD = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
  enterkeyhint: "next",
};

const typing = { field: null, waiting: 0 };

function readTyped(word) {
  const { spellings } = game.puzzle.words[word];
  return read(game.notes[word] ?? "", game.way.places(word), spellings, game.way.forgivesAccents);
}

const isWrong = ({ isFull, isRight, isBeginning }) => isFull && !isRight && !isBeginning;

// Safari has already ended the composition when it tells of the key that ended it.
const isForInputMethod = (event) => event.isComposing || event.keyCode === 229;

function note(word, text) {
  if (text) game.notes[word] = text;
  else delete game.notes[word];
}

/** Typed letters are shown as the sheet has its own: in capitals or not. */
function inCaseOf(places, letter) {
  const own = places.map((place) => place.letter).join("");
  return own === own.toUpperCase() ? letter : letter.toLocaleLowerCase(caseRules());
}

function accept(word) {
  clearTimeout(typing.waiting);
  delete game.notes[word];
  claim(word);
}

function reject(word, field) {
  const { accents, wrong } = game.puzzle.wording;
  miss(field.parentElement, readTyped(word).lacksAccents ? accents : wrong);
}

function onTyped(word, field, isComposing = false) {
  clearTimeout(typing.waiting);
  if (!game.isOpen(word)) return;
  note(word, field.value);
  const hasPlaces = !game.way.isFreeText?.(word);
  const tooMany = ({ spare, isRight, isBeginning }) => spare && !isRight && !isBeginning;
  while (hasPlaces && !isComposing && tooMany(readTyped(word)))
    note(word, [...game.notes[word]].slice(0, -1).join(""));
  const reading = readTyped(word);
  if (isComposing) game.way.paint(word);
  else if (reading.isRight && !reading.mayGoOn) accept(word);
  else showProgress();
  if (isComposing || !game.isOpen(word)) return;
  if (reading.isRight) typing.waiting = setTimeout(() => accept(word), RIGHT_WAITS_MS);
  else if (hasPlaces && isWrong(reading)) reject(word, field);
}

function listenTo(field, wordNow) {
  setAttributes(field, NO_HELP_FROM_THE_KEYBOARD);
  field.addEventListener("focus", () => (typing.field = field));
  field.addEventListener("input", (event) => onTyped(wordNow(), field, event.isComposing));
  field.addEventListener("compositionend", () => onTyped(wordNow(), field));
  field.addEventListener("keydown", (event) => {
    const word = wordNow();
    if (event.key !== "Enter" || isForInputMethod(event) || !game.isOpen(word)) return;
    event.preventDefault();
    if (readTyped(word).isRight) accept(word);
    else if (field.value) reject(word, field);
    else game.way.goTo(game.openAfter(word));
  });
  return field;
}

function setText(field, text = "") {
  if (field.value !== text) field.value = text;
}

function hintByTyping(word, step) {
  const places = game.way.places(word);
  const start = hintedStart(game.notes[word] ?? "", places, step);
  if (start === null) return true;
  note(word, start);
  game.way.goTo(word);
  say(start);
  return false;
}

/** Keys for the Latin letters that a pupil's keyboard may well lack. */
function showAccentKeys() {
  const wanted = game.asked.flatMap((word) =>
    game.way.places(word).map(({ letter }) => letter.toLowerCase()),
  );
  const letters = [...new Set(wanted)]
    .filter((letter) => /^(?![a-z])\p{Script=Latin}$/u.test(letter))
    .sort();
  const key = (letter) =>
    button(
      { tabindex: -1 },
      () => {
        game.way.focus();
        const { field } = typing;
        field?.setRangeText(letter, field.selectionStart, field.selectionEnd, "end");
        field?.dispatchEvent(new InputEvent("input"));
      },
      letter,
    );
  element("accents").replaceChildren(
    ...(letters.length > MOST_ACCENT_KEYS ? [] : letters.map(key)),
  );
}
takesNoFocus(element("accents"));

const typingWay = {
  hint: hintByTyping,
  close: () => clearTimeout(typing.waiting),
  found: (word) => game.way.goTo(game.openAfter(word)),
};
