// Progress outlives the tab. A platform keeps it for each pupil. Otherwise the browser does, and
// as that may be shared, whoever opens the page next is asked whether the work is theirs.

let platform = null;

const storageKey = (name) => `wordsearch ${data.id} ${name}`;

function recall() {
  platform = attempt(connect) ?? null;
  for (const each of platform ? [] : games) {
    attempt(() =>
      each.restore(JSON.parse(localStorage.getItem(storageKey(each.number))) ?? undefined),
    );
  }
}

function keep(kept = game) {
  if (platform) return platform.report();
  if (!kept) return undefined;
  const key = storageKey(kept.number);
  return attempt(() =>
    kept.isBegun
      ? localStorage.setItem(key, JSON.stringify(kept.record))
      : localStorage.removeItem(key),
  );
}

const welcomed = new Set();

/** Once for each pupil in a tab, so a reload does not ask. */
function askToCarryOn() {
  const { owner } = pile[0].puzzle;
  const key = storageKey(`welcomed ${owner}`);
  const isNew = !welcomed.has(owner) && !attempt(() => sessionStorage.getItem(key));
  welcomed.add(owner);
  attempt(() => sessionStorage.setItem(key, "yes"));
  if (isNew && !platform && pile.some((each) => each.isBegun)) element("resume").showModal();
}

function startAgain(sheets) {
  game?.way.close?.();
  for (const each of sheets) {
    each.restore();
    keep(each);
  }
  showPlace();
  takeFocus();
}

element("carry-on").addEventListener("click", () => element("resume").close());
element("afresh").addEventListener("click", () => startAgain(pile));
element("restart").addEventListener("click", () => game.isBegun && element("confirm").showModal());
element("keep").addEventListener("click", () => element("confirm").close());
element("erase").addEventListener("click", () => startAgain([game]));

setInterval(() => {
  const isPlaying =
    game?.needed.length && !game.isFinished && !document.querySelector("dialog[open]");
  if (isPlaying && !document.hidden) game.seconds += 1;
}, 1000);

// The same page in another tab has moved on, and this one must not write its older state back.
addEventListener("storage", ({ key, newValue }) => {
  const changed = !platform && games.find((each) => storageKey(each.number) === key);
  if (!changed) return;
  attempt(() => changed.restore(JSON.parse(newValue) ?? undefined));
  if (changed === game) showProgress();
});
document.addEventListener("visibilitychange", () => document.hidden && keep());
addEventListener("pagehide", () => (platform ? platform.leave() : keep()));
