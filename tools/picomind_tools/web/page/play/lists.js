// Home and its lists, the map of the levels, and the settings.

import { element, tappable } from "../dom.js";
import { starsOf } from "../pegs.js";
import { chapter } from "../wording.js";
import { say } from "../words.js";

const ICON_SIDE = 5;

/** The device's own, from its columns of dots. @param {number[]} columns */
function icon(columns) {
  const dots = Array.from({ length: ICON_SIDE ** 2 }, (_, at) => {
    const lit = (columns[at % ICON_SIDE] >> Math.floor(at / ICON_SIDE)) & 1;
    return element("i", lit ? "lit" : "");
  });
  return element("span", "icon", ...dots);
}

/** @param {Choice[]} choices */
export function choiceList(choices) {
  const items = choices.map(({ tap, label, about, icon: columns, cost }) => {
    const words = element("span", "", element("b", "label", label), element("small", "", about));
    if (!tap) return element("div", "", icon(columns), words);
    const button = tappable(tap, icon(columns), words);
    if (cost) button.dataset.cost = cost;
    if (tap === "continue") button.className = "primary";
    return button;
  });
  return element("div", "choices", ...items);
}

/** @param {Level | undefined} level @param {number} number */
function levelButton(level, number) {
  if (!level) return element("span", "closed", `${number}`);
  const button = tappable(
    level.tap,
    element("b", "", `${number}`),
    element("small", "stars", starsOf(level.stars)),
  );
  if (level.crowned) button.append(element("span", "crown"));
  if (level.current) button.ariaCurrent = "true";
  button.ariaLabel = level.label;
  return button;
}

/** The chapters that have been reached, and the next. @param {Level[]} levels */
export function levelMap(levels) {
  const reached = Math.ceil(levels[levels.length - 1].level / chapter);
  const parts = say("chapters")
    .split("\n")
    .slice(0, reached + 1)
    .flatMap((name, index) => {
      const numbers = Array.from({ length: chapter }, (_, at) => index * chapter + at + 1);
      const find = (/** @type {number} */ number) => levels.find(({ level }) => level === number);
      return [element("h3", "", name), ...numbers.map((each) => levelButton(find(each), each))];
    });
  return element("div", "map", ...parts);
}

/** @param {Setting[]} settings */
export function settingList(settings) {
  return settings.map(({ label, about, values }) => {
    const buttons = values.map((value) => {
      const button = tappable(value.tap, value.label);
      if (values.length > 1) button.ariaPressed = `${value.chosen}`;
      return button;
    });
    const words = element("p", "", element("b", "label", label), element("small", "", about));
    const setting = element("div", "setting", words, element("div", "", ...buttons));
    return Object.assign(setting, { role: "group", ariaLabel: label });
  });
}
