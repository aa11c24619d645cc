// The choices of a gift: its language, its first game, the coach and the lock.

import { element } from "../dom.js";
import { LANGUAGES, nameOf, say } from "../words.js";

/** @param {string} name @param {HTMLElement} control */
function labelled(name, control) {
  control.setAttribute("name", name);
  const words = element("span", "", say(`gift-${name}`));
  const parts = control instanceof HTMLSelectElement ? [words, control] : [control, words];
  return element("label", "", ...parts);
}

export class Gift {
  #language = document.createElement("select");
  #game = document.createElement("select");
  #coach = Object.assign(document.createElement("input"), { type: "checkbox" });
  #locked = Object.assign(document.createElement("input"), { type: "checkbox" });
  /** @type {Build["firstGames"]} */
  #games = {};

  constructor() {
    this.#language.append(...LANGUAGES.map((name) => new Option(nameOf(name), name)));
    this.#language.value = document.documentElement.lang;
    this.element = element(
      "details",
      "gift",
      element("summary", "", say("gift")),
      labelled("language", this.#language),
      labelled("game", this.#game),
      labelled("coach", this.#coach),
      labelled("locked", this.#locked),
    );
  }

  /** The first game stays, if this build can play it. @param {Build} build */
  suit({ firstGames }) {
    const before = this.#game.value;
    const names = Object.keys(firstGames);
    this.#games = firstGames;
    this.#game.replaceChildren(...names.map((name) => new Option(say(`first.${name}`), name)));
    if (names.includes(before)) this.#game.value = before;
  }

  get forCard() {
    const marks = this.lines().some(([key, value]) => key === "clues" && value === "positional");
    return { language: this.#language.value, locked: this.#locked.checked, marks };
  }

  /** @returns {Line[]} */
  lines() {
    const ticked = [this.#coach, this.#locked].filter(({ checked }) => checked);
    return [
      ["language", this.#language.value],
      ...this.#games[this.#game.value],
      ...ticked.map(({ name }) => /** @type {Line} */ ([name, "yes"])),
    ];
  }
}
