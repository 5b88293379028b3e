// Whether what was typed is a word, and where its letters go. Nothing here touches the page.
// A place is { letter, known }: what belongs in one box or square, and whether that is shown.

const lettersIn = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];
const unaccented = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
const caseRules = () => (/^(tr|az)\b/.test(game.puzzle.language) ? "tr" : "en");

/** Capitals, spaces and punctuation never make an answer wrong. */
function plain(text) {
  const small = text.normalize("NFKC").toLocaleLowerCase(caseRules());
  return small
    .toLocaleUpperCase(caseRules())
    .normalize("NFC")
    .replace(/[\s\p{P}\p{Cf}ʼ`´]/gu, "");
}

/** Deals typed letters into places. `typesKnown` says whether the shown ones are typed too. */
function deal(typed, places, typesKnown, forgives) {
  let rest = plain(typed);
  const letters = [];
  let isRight = true;
  for (const { letter, known } of places) {
    const wanted = plain(letter);
    const [next = ""] = lettersIn(rest);
    const isForgiven = forgives && unaccented(next) === wanted;
    const match =
      rest.startsWith(wanted) && wanted.length >= next.length ? wanted : isForgiven ? next : "";
    if (known || !wanted) {
      if (wanted && rest && !match && typesKnown === "all") return null;
      if (typesKnown !== "none") rest = rest.slice(match.length);
      letters.push(letter);
    } else {
      letters.push(match ? wanted : next);
      rest = rest.slice((match || next).length);
      isRight &&= Boolean(match);
    }
  }
  return { letters, spare: rest, isRight: isRight && !rest, isFull: letters.every(Boolean) };
}

/**
 * A pupil may type the whole word, or only what is missing, so each reading is tried.
 * A grid that has dropped its accents `forgives` those that are typed.
 */
function read(typed, places, spellings, forgives = false) {
  const readings = ["all", "none", "some"].map((typesKnown) =>
    deal(typed, places, typesKnown, forgives),
  );
  const reading = cheapest(readings.filter(Boolean), ({ isRight, spare }) =>
    isRight ? -1 : spare.length,
  );
  const text = plain(typed);
  const wholes = [...spellings, places.map(({ letter }) => letter).join("")].map(plain);
  const isWhole = wholes.includes(text);
  const isBeginning = wholes.some((whole) => whole !== text && whole.startsWith(text));
  const missing = plain(places.map(({ letter, known }) => (known ? "" : letter)).join(""));
  return {
    ...reading,
    isRight: typed !== "" && (isWhole || reading.isRight || spellings.includes(typed)),
    isBeginning,
    mayGoOn: isBeginning || (!isWhole && last(places).known),
    lacksAccents: [...wholes, missing].some((whole) => unaccented(whole) === unaccented(text)),
  };
}

/** The start of the word, as far as a hint goes. Null if that leaves nothing to work out. */
function hintedStart(typed, places, step) {
  const { letters } = read(typed, places, []);
  const blank = [...places.keys()].filter((i) => !places[i].known && plain(places[i].letter));
  const right = blank.findIndex((i) => letters[i] !== plain(places[i].letter));
  const count = Math.max(right + 1, step > 1 ? Math.ceil(blank.length / 2) : 1);
  if (right < 0 || count >= blank.length) return null;
  return places
    .slice(0, blank[count - 1] + 1)
    .map(({ letter }) => letter)
    .join("");
}
