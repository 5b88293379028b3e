// Stars for a word, and a shower of the sheet's own pictures for the last one.

const CONFETTI_PIECES = 48;
const SPARKS = 8;

const between = (least, most) => least + Math.random() * (most - least);

function throwPiece(piece, kind, properties) {
  const holder = styled(create("div", { class: kind }, piece), properties);
  holder.addEventListener("animationend", () => holder.remove());
  element("confetti").append(holder);
}

function sparkle(word, source) {
  if (wantsStillness()) return;
  const box = source.getBoundingClientRect();
  const from = { left: `${box.left + box.width / 2}px`, top: `${box.top + box.height / 2}px` };
  for (let i = 0; i < SPARKS; i++) {
    throwPiece(icon("star", "star"), "spark", { ...from, "--turn": `${i / SPARKS}turn` });
  }
  const art = game.itemOf(word)?.picture;
  if (art) throwPiece(picture(art.screen, ""), "leaper", from);
}

function celebrate() {
  if (wantsStillness()) return;
  const pictures = game.items.map((item) => item.picture);
  const arts = [...pictures, ...game.puzzle.look.mascots].filter(Boolean);
  for (let i = 0; i < CONFETTI_PIECES; i++) {
    const art = i % 2 ? arts[(i >> 1) % arts.length] : null;
    const piece = art ? picture(art.screen, "") : icon("star", `star colour-${(i >> 1) % COLOURS}`);
    throwPiece(piece, "falling", {
      left: `${between(0, 94)}%`,
      "--size": `${between(1.6, 3.6)}rem`,
      "--turn": `${between(-1, 1)}turn`,
      "animation-delay": `${between(0, 1.4)}s`,
      "animation-duration": `${between(2, 3.2)}s`,
    });
  }
}
