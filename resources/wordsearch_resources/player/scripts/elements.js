// Small helpers for the page's elements. Text is only ever set as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";
const COLOURS = 6;

const root = document.documentElement;
const main = document.querySelector("main");
const element = (id) => document.getElementById(id);
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
const last = (items) => items[items.length - 1];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const colourOf = (number) => `colour-${number % COLOURS}`;
const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The item of least cost, or undefined if each costs Infinity. */
function cheapest(items, costOf) {
  let best;
  let least = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

/** For what a browser may forbid, such as storage in a frame. Undefined if it does. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}

function create(tag, attributes = {}, ...children) {
  const made = setAttributes(document.createElement(tag), attributes);
  made.append(...children.filter(Boolean));
  return made;
}

function button(attributes, onClick, ...children) {
  const made = create("button", attributes, ...children);
  made.addEventListener("click", onClick);
  return made;
}

function styled(target, properties) {
  for (const [name, value] of Object.entries(properties)) target.style.setProperty(name, value);
  return target;
}

function draw(tag, attributes = {}, ...children) {
  const made = setAttributes(document.createElementNS(SVG, tag), attributes);
  made.append(...children);
  return made;
}

function icon(name, kind = "icon") {
  return draw("svg", { class: kind, "aria-hidden": true }, draw("use", { href: `#icon-${name}` }));
}

function picture(number, kind, alt = "") {
  if (typeof number !== "number") return null;
  return create("img", { src: data.pictures[number], class: kind, alt, draggable: false });
}

/** The title between two of the theme's pictures. `ink` is "screen" or "paper". */
function banner(puzzle, title, ink) {
  const [first, second] = puzzle.look.mascots.map((art) => picture(art[ink], "mascot"));
  const logo = picture(puzzle.look.logo, "logo");
  return [logo, first, create("h1", { dir: "auto" }, title), second].filter(Boolean);
}

/** Lines to write on, one for each letter. */
function blanks(counts = []) {
  const part = (count) => create("span", {}, ...Array.from({ length: count }, () => create("i")));
  return counts.length ? create("span", { class: "blanks" }, ...counts.map(part)) : null;
}

/** Starts a CSS animation again, even if it is still running. */
function animate(target, name) {
  target.classList.remove(name);
  target.getBoundingClientRect();
  target.classList.add(name);
}

/** For a screen reader. */
function say(...sentences) {
  element("status").className = "";
  element("status").textContent = sentences.filter(Boolean).join(" ");
}

/** For everyone. */
function tell(sentence) {
  say(sentence);
  animate(element("status"), "shown");
}

/** Pressing it leaves the focus, and so a phone's keyboard, where it is. */
function takesNoFocus(target) {
  target.addEventListener("mousedown", (event) => event.preventDefault());
}
