// The player's card, for the chosen build, to print.

import { element } from "../dom.js";
import { disc, light } from "../pegs.js";
import { chosen } from "../picker.js";
import { colours, home } from "../wording.js";
import { say, term } from "../words.js";
import { button, showSheet } from "./sheet.js";

const KEYS_ACROSS = 4;
const SPARE_KEY = 11; // which has Home's last choice

/** @param {string} name */
const held = (name) => term("button.held", { button: term(`button.${name}`) });

/** @param {string} name @param {string} use */
function holdable(name, use) {
  const face = element("b", "", term(`button.${name}`));
  return element("div", "key", face, element("small", "", `${held(name)}: ${term(`key.${use}`)}`));
}

/** @param {string} name */
function lowerKey(name) {
  if (colours.includes(name)) return element("div", "key", disc(name), term(`colour.${name}`));
  return holdable(name, name === "ok" ? "hint" : "home");
}

/** @param {Build} build */
function keypad({ buttons }) {
  return element(
    "div",
    "pad",
    element("div", "key row", say("card-pegs")),
    element("div", "key row", say("card-lights")),
    ...buttons.slice(2 * KEYS_ACROSS).map(lowerKey),
  );
}

function sixButtons() {
  const named = (/** @type {string} */ name) => term(`button.${name}`);
  const uses = [
    [`◀ ${named("left")}, ▶ ${named("right")}`, "peg"],
    [`▲ ${named("up")}, ▼ ${named("down")}`, "colour"],
    [named("ok"), "guess"],
    [held("ok"), "hint"],
    [named("back"), "earlier"],
    [held("back"), "home"],
  ];
  const keys = uses.map(([face, use]) =>
    element("div", "key", element("b", "", face), term(`key.${use}`)),
  );
  return element("div", "six", ...keys);
}

/** Each where its key is. */
function homeOnKeys() {
  const keys = home.map(({ name, colour }, place) => {
    const dot = element("span", "disc");
    dot.style.setProperty("--colour", colour);
    const key = element("div", "key", dot, term(`choice.${name}`));
    if (place === 2 * KEYS_ACROSS) key.style.gridColumn = `${(SPARE_KEY % KEYS_ACROSS) + 1}`;
    return key;
  });
  return element("div", "pad", ...keys);
}

function homeAsList() {
  return element("ol", "", ...home.map(({ name }) => element("li", "", term(`choice.${name}`))));
}

/** @param {Build[]} builds */
export function showCard(builds) {
  const { build } = chosen(builds);
  const keys = build.kind === "keypad";
  const kind = keys ? "keys" : "buttons";
  const [aim, exact, misplaced] = say("card-rules").split("\n");
  showSheet(
    "card",
    `picomind: ${say(`build.${build.name}`)}`,
    element("p", "", aim),
    element("p", "rule", light("exact"), exact),
    element("p", "rule", light("misplaced"), misplaced),
    keys ? keypad(build) : sixButtons(),
    element("p", "", say(`card-home-${kind}`)),
    keys ? homeOnKeys() : homeAsList(),
    element("p", "", say(`card-clues-${kind}`)),
    element(
      "div",
      "buttons",
      button(say("card-print"), () => window.print()),
    ),
  );
}
