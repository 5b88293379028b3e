// The card that a pupil hands in: on the screen, as text to paste, and as a picture to save.

const CARD = { width: 900, margin: 60, line: 56, trophy: 150 };

const resultWording = () => (game ?? pile[0]).puzzle.wording;

function figuresOf(sheets) {
  const { words_found, hints_used, time } = resultWording();
  const { found, needed, hints, seconds } = totalsOf(sheets);
  const taken = timeSpan(seconds).replace(/^00:0?/, "");
  return [
    [words_found, `${found}/${needed}`],
    [hints_used, String(hints)],
    [time, taken],
  ];
}

/** Each sheet that has been begun, where the pupil has several to do. */
function scoresBySheet() {
  const marked = pile.filter((each) => each.isMarked);
  const begun = marked.length > 1 ? marked.filter((each) => each.isBegun) : [];
  return begun.map((each) => [each.puzzle.label, `${each.count}/${each.needed.length}`]);
}

/** A class's code, or a corner code, tells the teacher whose sheet it was. */
function resultLines() {
  const [{ puzzle }] = pile;
  const who = [element("name").value.trim(), data.isClass ? puzzle.owner : puzzle.code];
  const day = new Date().toLocaleDateString(puzzle.wording.language, { dateStyle: "long" });
  const figures = [...figuresOf(pile), ...scoresBySheet()].map((figure) => figure.join(": "));
  return [data.title, [...who, day].filter(Boolean).join(" · "), ...figures];
}

function showResult() {
  const wording = resultWording();
  const isFinished = game ? game.isFinished : totalsOf(pile).isFinished;
  const star = () => icon("star", "star");
  const row = ([label, value]) =>
    create("li", {}, create("bdi", {}, label), " ", create("b", { dir: "ltr" }, value));
  element("prize").replaceChildren(
    star(),
    isFinished ? picture(data.prize, "trophy") : star(),
    star(),
  );
  element("verdict").textContent = isFinished ? wording.done : wording.result;
  element("message").textContent = game?.isFinished ? game.puzzle.message : "";
  element("figures").replaceChildren(...figuresOf(pile).map(row));
  element("by-sheet").replaceChildren(...scoresBySheet().map(row));
  element("hand-in").hidden = Boolean(platform?.hasResult);
  element("receipt").textContent = platform?.hasResult ? wording.sent : "";
  element("result").querySelector(".next").hidden = !game?.following;
  if (!element("result").open) element("result").showModal();
  element("verdict").focus();
}

/** The old way to copy needs no permission, and so works in a file and in a frame. */
function copyResult() {
  const text = create("textarea", { readonly: "" }, resultLines().join("\n"));
  element("receipt").replaceChildren(text);
  text.select();
  if (!document.execCommand("copy")) return; // The text stays, to be copied by hand.
  element("receipt").textContent = resultWording().copied;
  element("copy").focus();
}

function resultPicture() {
  const lines = resultLines();
  const { width, margin, line, trophy } = CARD;
  const height = 2 * margin + trophy + line * (lines.length + 0.5);
  const canvas = create("canvas", { width, height });
  const pen = canvas.getContext("2d");
  const colour = (name) => getComputedStyle(root).getPropertyValue(name);
  pen.fillStyle = colour("--day-frame");
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "#fff";
  pen.fillRect(20, 20, width - 40, height - 40);
  const prize = element("prize").querySelector("img");
  if (prize) pen.drawImage(prize, (width - trophy) / 2, margin, trophy, trophy);
  pen.textAlign = "center";
  pen.direction = root.dir;
  lines.forEach((text, i) => {
    pen.font = `${i ? "36px" : "bold 52px"} ${getComputedStyle(document.body).fontFamily}`;
    pen.fillStyle = i ? "#17233a" : colour("--day-accent");
    pen.fillText(
      text,
      width / 2,
      margin + (prize ? trophy : trophy / 2) + line * (i + 1.2),
      width - 2 * margin,
    );
  });
  return canvas.toDataURL("image/png");
}

element("copy").addEventListener("click", copyResult);
element("save").addEventListener("click", () => {
  const name = [data.title, element("name").value.trim()].filter(Boolean).join(" - ");
  create("a", { href: resultPicture(), download: `${name}.png` }).click();
});
element("close").addEventListener("click", () => element("result").close());
for (const opener of document.querySelectorAll(".shows-result")) {
  opener.addEventListener("click", () => totalsOf(pile).needed && showResult());
}
