// The second step: who it is for.

import { chosen } from "../builds.js";
import { element } from "../dom.js";
import { choices } from "../storage.js";
import { LANGUAGES, nameOf, say } from "../words.js";
import { option } from "./sheet.js";

const SWITCHES = /** @type {const} */ (["coach", "locked"]);

/** As it has been chosen, with the `lines` of its settings. @param {Build[]} builds @returns {Gift} */
export function giftOf(builds) {
  const { build, lines } = chosen(builds);
  const { first, tongue, coach, locked } = choices();
  const name = first in build.firstGames ? first : Object.keys(build.firstGames)[0];
  const language = LANGUAGES.includes(tongue) ? tongue : document.documentElement.lang;
  const game = build.firstGames[name];
  const ticked = SWITCHES.filter((each) => choices()[each]);
  /** @type {Line[]} */
  const own = [["language", language], ...game.lines];
  for (const each of ticked) own.push([each, "yes"]);
  return { build, name, game, language, coach, locked, lines: [...lines, ...own] };
}

/** @param {Gift} gift */
export function whoStep(gift) {
  const games = Object.keys(gift.build.firstGames).map((name) =>
    option("radio", "first", name, name === gift.name, say(`first.${name}`)),
  );
  const languages = LANGUAGES.map((name) =>
    option("radio", "tongue", name, name === gift.language, nameOf(name)),
  );
  return [
    element("fieldset", "", element("legend", "spoken", say("who")), ...games),
    element("fieldset", "across", element("legend", "", say("gift-language")), ...languages),
    ...SWITCHES.map((name) => option("checkbox", name, "", gift[name], say(`gift-${name}`))),
  ];
}
