// The player's card, to print. It is made from the gift's own rules.

import { element } from "../dom.js";
import { example, light, peg, setInks } from "../pegs.js";
import { colours, home } from "../wording.js";
import { inLanguage, say, term } from "../words.js";
import { button, Sheet } from "./sheet.js";

const KEYS_ACROSS = 4;

/** @param {string} name */
const held = (name) => term("button.held", { button: term(`button.${name}`) });

/** @param {(Node | string)[]} children */
const key = (...children) => element("div", "key", ...children);

/** @param {string} tag @param {string[]} items */
const list = (tag, items) => element(tag, "", ...items.map((item) => element("li", "", item)));

/** @param {Gift} gift */
function keypad({ build, game }) {
  /** @param {string} name */
  function lowerKey(name) {
    const number = colours.indexOf(name);
    if (number >= 0) return game.grows || number < game.colours ? key(peg(name)) : key();
    const use = `${held(name)}: ${term(name === "ok" ? "key.hint" : "key.home")}`;
    return key(element("b", "", term(`button.${name}`)), element("small", "", use));
  }
  const upper = ["card-pegs", "card-lights"].map((name) => element("div", "key wide", say(name)));
  return element("div", "pad", ...upper, ...build.buttons.slice(2 * KEYS_ACROSS).map(lowerKey));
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
  const keys = uses.map(([face, use]) => key(element("b", "", face), term(`key.${use}`)));
  return element("div", "pad six", ...keys);
}

/** Each where its key is. @param {typeof home} choices */
function homeOnKeys(choices) {
  const keys = choices.map(({ name, colour }) => {
    const dot = element("span", "peg");
    dot.style.setProperty("--colour", colour);
    return key(dot, term(`choice.${name}`));
  });
  return element("div", "pad", ...keys);
}

/** @param {Gift} gift */
function rules({ game }) {
  const marks = game.marks ? ["exact", "misplaced", "wrong"] : ["exact", "misplaced"];
  const reading = [
    game.marks ? "card-marks" : "card-counts",
    ...(game.grows ? ["card-later"] : []),
  ];
  return [
    element("p", "goal", say("card-goal", { pegs: game.pegs })),
    element(
      "p",
      "rule",
      ...colours.slice(0, game.colours).map(peg),
      game.grows ? say("card-grows") : "",
    ),
    example(game.marks && game.colours > 3 ? "marks" : game.marks ? "first" : "counts"),
    ...marks.map((mark) => element("p", "rule", light(mark), say(`card-${mark}`))),
    element("p", "", reading.map((name) => say(name)).join(" ")),
  ];
}

/** A screen explains all this by itself. @param {Gift} gift @param {string} kind */
function forLights(gift, kind) {
  const choices = home.filter(({ name }) => !(gift.locked && name === "settings"));
  const more = ["earlier", "leave", ...(gift.coach ? ["coach"] : []), `clues-${kind}`];
  return [
    kind === "keys" ? keypad(gift) : sixButtons(),
    element("h3", "", say("card-more")),
    list(
      "ul",
      more.map((name) => say(`card-${name}`)),
    ),
    element("p", "", say(`card-home-${kind}`)),
    kind === "keys"
      ? homeOnKeys(choices)
      : element("p", "", choices.map(({ name }) => term(`choice.${name}`)).join(" · ")),
  ];
}

/** @param {Gift} gift */
export function showCard(gift) {
  const kind = gift.build.screen ? "screen" : gift.build.kind === "keypad" ? "keys" : "buttons";
  const sheet = new Sheet("card");
  sheet.offer("", [button(say("card-print"), () => window.print(), true)]);
  inLanguage(gift.language, () =>
    sheet.show("picomind", "", [
      ...rules(gift),
      element("h3", "", say("how")),
      list("ol", say(`card-steps-${kind}`).split("\n")),
      ...(kind === "screen" ? [] : forLights(gift, kind)),
      element("p", "", say("card-off")),
    ]),
  );
  const dialog = sheet.open();
  dialog.querySelector(".body")?.setAttribute("lang", gift.language);
  setInks(false, dialog); // whatever the giver plays with
}
