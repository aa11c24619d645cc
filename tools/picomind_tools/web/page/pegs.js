// Codes as coloured pegs with their names, and clues as lights.

import { element } from "./dom.js";
import { colours, mostStars } from "./wording.js";
import { say, term } from "./words.js";

/** The pegs take their colours from the lights. @param {Record<string, string>} inks */
export function setInks(inks) {
  for (const [name, digits] of Object.entries(inks)) {
    const [r, g, b] = [0, 2, 4].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
    const style = document.documentElement.style;
    style.setProperty(`--${name}`, `#${digits}`);
    style.setProperty(`--on-${name}`, 3 * r + 6 * g + b > 1000 ? "#000" : "#fff");
  }
}

/** @param {string} colour */
export function disc(colour) {
  const made = element("span", "disc");
  made.style.setProperty("--colour", `var(--${colour})`);
  made.style.setProperty("--ink", `var(--on-${colour})`);
  made.dataset.letter = say("labels").split(" ")[colours.indexOf(colour)];
  return made;
}

/** @param {string} colour */
export function namedPeg(colour) {
  return element("span", "peg", disc(colour), element("span", "name", term(`colour.${colour}`)));
}

/** From a code as it is typed: digits, or a word. @param {string} code */
export function pegsOf(code) {
  return [...code].map((char) =>
    colours[Number(char)] ? namedPeg(colours[Number(char)]) : element("span", "peg letter", char),
  );
}

/** @param {string} mark `exact`, `misplaced` or `wrong` */
export function light(mark) {
  return element("span", `light ${mark}`);
}

/** @param {{exact?: number, misplaced?: number}} clue */
export function marksOf({ exact = 0, misplaced = 0 }) {
  return /** @type {string[]} */ ([
    ...Array(exact).fill("exact"),
    ...Array(misplaced).fill("misplaced"),
  ]);
}

/** @param {number} stars */
export function starsOf(stars) {
  return "★".repeat(stars) + "☆".repeat(mostStars - stars);
}

/** Words, in which each colour has its peg. @param {View["parts"]} parts */
export function withPegs(parts) {
  return parts.map(([words, colour]) =>
    colour ? element("span", "inline", disc(colour), words) : element("span", "", words),
  );
}
