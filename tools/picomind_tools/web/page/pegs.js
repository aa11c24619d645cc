// Pegs, each with its letter; and the lights of a clue, each with its sign.

import { element } from "./dom.js";
import { colours, examples, inks, mostStars } from "./wording.js";
import { say, term } from "./words.js";

/** Above this luminance, black letters stand out more than white ones. */
const MID_GREY = 0.179;

/** @param {number} rgb */
function luminance(rgb) {
  const [r, g, b] = [16, 8, 0].map((shift) => (((rgb >> shift) & 255) / 269 + 0.052) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** @param {boolean} colourBlind @param {HTMLElement} within */
export function setInks(colourBlind, { style } = document.documentElement) {
  inks[Number(colourBlind)].forEach((rgb, at) => {
    style.setProperty(`--${colours[at]}`, `#${rgb.toString(16).padStart(6, "0")}`);
    style.setProperty(`--on-${colours[at]}`, luminance(rgb) > MID_GREY ? "#000" : "#fff");
  });
}

/** @param {string} colour */
export function initial(colour) {
  return say("labels").split(" ")[colours.indexOf(colour)];
}

/** @param {string} name a colour, a letter or a digit; or "" for a hole */
export function peg(name) {
  if (!colours.includes(name)) return element("span", name ? "peg letter" : "peg hole", name);
  const made = element("span", "peg");
  made.style.setProperty("--colour", `var(--${name})`);
  made.style.setProperty("--ink", `var(--on-${name})`);
  made.dataset.letter = initial(name);
  return made;
}

/** @param {string} name as for `peg` */
export function spoken(name) {
  return term(`colour.${name}`) || name || say("hole");
}

/** @param {string} mark `exact`, `misplaced` or `wrong`; or "" for an empty place */
export function light(mark) {
  return element("span", `light ${mark}`);
}

/** In the board's order: pegs, and then their count. @param {Partial<Row> & {pegs: string[]}} row */
export function pegsAndLights({ pegs, lights = [] }, positional = false) {
  const slots = pegs.map((name, place) => {
    const mark = positional && lights[place] ? [light(lights[place])] : [];
    return element("span", "slot", peg(name), ...mark);
  });
  const counted = pegs.map((_, place) => light(lights[place] ?? ""));
  return positional ? slots : [...slots, element("span", "clue", ...counted)];
}

/** @param {number} stars */
export function starsOf(stars) {
  return "★".repeat(stars) + "☆".repeat(mostStars - stars);
}

/** Words, in which each colour has its peg. @param {Parts} parts */
export function withPegs(parts) {
  return parts.map(([words, colour]) =>
    colour ? element("span", "inline", peg(colour), words) : element("span", "", words),
  );
}

/** A code, and a guess with its clue. @param {string} name */
export function example(name) {
  const { secret, pegs, lights, positional } = examples[name];
  const told = lights.map((mark) => term(`mark.${mark}`)).join(", ");
  const line = (/** @type {string} */ words, /** @type {HTMLElement[]} */ shown, name = "") => {
    const picture = element("span", "row", ...shown);
    Object.assign(picture, { role: "img", ariaLabel: name });
    return element("div", "", element("span", "", say(words)), picture);
  };
  return element(
    "div",
    "example",
    line("example-secret", pegsAndLights({ pegs: secret }, true), secret.map(spoken).join(" ")),
    line(
      "example-guess",
      pegsAndLights({ pegs, lights }, positional),
      `${pegs.map(spoken).join(" ")}: ${told}`,
    ),
  );
}
