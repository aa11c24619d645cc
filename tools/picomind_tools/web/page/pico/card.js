// The player's card, for the chosen build, to print.

import { byId, element } from "../dom.js";
import { disc, light } from "../pegs.js";
import { chosen } from "../picker.js";
import { colours, home } from "../wording.js";
import { inLanguage, say, term } from "../words.js";
import { button, showSheet } from "./sheet.js";

const KEYS_ACROSS = 4;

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

/** Each where its key is, above the bottom row. @param {typeof home} choices */
function homeOnKeys(choices) {
  const keys = choices.map(({ name, colour }) => {
    const dot = element("span", "disc");
    dot.style.setProperty("--colour", colour);
    return element("div", "key", dot, term(`choice.${name}`));
  });
  const plain = (/** @type {string} */ face) => element("div", "key", face);
  const spare = keys[2 * KEYS_ACROSS] ?? plain("");
  const arrows = ["◀", "▲", "▶"].map(plain);
  const bottom = [term("button.back"), "▼", "", term("button.ok")].map(plain);
  return element("div", "pad", ...keys.slice(0, 2 * KEYS_ACROSS), ...arrows, spare, ...bottom);
}

/** @param {typeof home} choices */
function homeAsList(choices) {
  return element("ol", "", ...choices.map(({ name }) => element("li", "", term(`choice.${name}`))));
}

/** @param {Build} build @param {typeof home} choices @param {boolean} marks */
function show(build, choices, marks) {
  const keys = build.kind === "keypad";
  const kind = keys ? "keys" : "buttons";
  const [aim, exact, misplaced] = say("card-rules").split("\n");
  showSheet(
    "card",
    `picomind: ${say(`build.${build.name}`)}`,
    [
      element("p", "", aim),
      element("p", "rule", light("exact"), exact),
      element("p", "rule", light("misplaced"), misplaced),
      element("p", "", marks ? say("card-reading-marks") : say("card-reading")),
      keys ? keypad(build) : sixButtons(),
      element("p", "", say(`card-home-${kind}`)),
      keys ? homeOnKeys(choices) : homeAsList(choices),
      element("p", "", say(`card-clues-${kind}`)),
    ],
    button(say("card-print"), () => window.print()),
  );
}

/** For a gift, in its language, with its Home and its clues. @param {Build[]} builds */
export function showCard(
  builds,
  { language = document.documentElement.lang, locked = false, marks = false } = {},
) {
  const choices = home.filter(({ name }) => !(locked && name === "settings"));
  inLanguage(language, () => show(chosen(builds).build, choices, marks));
  byId("card").lang = language;
}
