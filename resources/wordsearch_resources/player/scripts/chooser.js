// Choosing a sheet. A class's page first asks for a code, and then offers only that pupil's.

const chooser = { scroll: 0, visited: null };

function choice(each, i) {
  const { label, wording } = each.puzzle;
  const own = each.items.flatMap((item) => item.picture?.screen ?? []);
  const arts = own.length ? own : each.puzzle.look.scenery;
  const state = each.isFinished ? "found" : "";
  const made = button(
    { id: `choice-${each.number}`, class: `${colourOf(i)} ${state}` },
    () => go(linkTo(each)),
    picture(arts[i % arts.length], "picture"),
    create("bdi", {}, label),
    each.isBegun && create("small", { dir: "ltr" }, `${each.count} / ${each.needed.length}`),
    icon("tick", "icon badge"),
  );
  if (each.isFinished) made.title = wording.done;
  return create("li", {}, made);
}

function showChooser() {
  const choices = data.isClass ? pile : games;
  const [{ puzzle }] = pile.length ? pile : games;
  showLook({ ...puzzle, title: data.title });
  element("chooser-banner").replaceChildren(...banner(puzzle, data.title, "screen"));
  element("question").textContent = puzzle.wording[choices.length ? "choose" : "code"];
  element("door").hidden = choices.length > 0;
  element("code").value = "";
  element("choices").replaceChildren(...choices.map(choice));
  element("all-results").hidden = !pile.some((each) => each.isMarked && each.isBegun);
  scrollTo(0, chooser.scroll);
}

function focusChooser() {
  const first = element("door").hidden ? element("question") : element("code");
  const target = element(`choice-${chooser.visited?.number}`) ?? first;
  target.focus({ preventScroll: true });
  if (target !== first) target.scrollIntoView({ block: "nearest" });
}

/** A whole link will do as well as its code. */
function tryCode(isFinal) {
  const code = last(element("code").value.split("#")).replace(/\s/g, "").toLowerCase();
  if (pileOf(code).length) go(code);
  else if (isFinal) miss(element("door"), puzzles[0].wording.wrong);
}

element("code").addEventListener("input", () => tryCode(false));
element("code").addEventListener("keydown", (event) => event.key === "Enter" && tryCode(true));
element("enter").addEventListener("click", () => tryCode(true));
element("others").addEventListener("click", () => go(data.isClass ? game.puzzle.owner : ""));
for (const next of document.querySelectorAll(".next")) {
  next.addEventListener("click", () => go(linkTo(game.following)));
}
