// Home, its lists and the settings, as buttons; and the levels, as a map.

import { dailyButton } from "./daily.js";
import { byId, element, fill, touchable } from "./dom.js";
import { starsOf } from "./pegs.js";
import { chapter, lists, wordLengths } from "./wording.js";
import { say } from "./words.js";

/** @param {View} view @param {number} place @param {HTMLElement[]} children */
function choice(view, place, ...children) {
  const button = touchable(`choice${place + 1}`, ...children);
  if (place === view.selected) button.setAttribute("aria-current", "true");
  return button;
}

/** @param {View} view */
function buttons(view) {
  return view.choices.map((words, place) => {
    const about = view.screen === "home" ? view.entries[place].name.replace("choice", "about") : "";
    return choice(view, place, element("span", "", words), element("small", "", say(about)));
  });
}

/** The handheld lists them only where it has a display. */
function wordGames() {
  return wordLengths.map((letters) => {
    const name = say(lists.includes(letters) ? "words" : "letters", { letters });
    const button = element("button", "", element("span", "", name));
    button.dataset.letters = `${letters}`;
    return button;
  });
}

/** @param {View} view @param {number} level */
function levelButton(view, level) {
  const place = view.entries.findIndex((entry) => entry.arguments.level === level);
  const number = element("span", "", `${level}`);
  if (place < 0) return element("span", "closed", number);
  const { name, arguments: values } = view.entries[place];
  const button = choice(
    view,
    place,
    number,
    element("small", "stars", starsOf(Number(values.stars))),
  );
  if (name === "ladder.crowned") button.append(element("span", "crown"));
  button.ariaLabel = view.choices[place];
  return button;
}

/** The chapters that have been reached, and the next. @param {View} view */
function levelMap(view) {
  const reached = Number(view.entries.at(-1)?.arguments.level);
  const names = say("chapters").split("\n");
  return names
    .slice(0, Math.ceil(reached / chapter) + 1)
    .flatMap((name, index) => [
      element("h3", "", name),
      ...Array.from({ length: chapter }, (_, at) => levelButton(view, index * chapter + at + 1)),
    ]);
}

/** @param {View} view */
export function showList(view) {
  const ladder = view.screen === "ladder";
  byId("list").classList.toggle("map", ladder);
  const extras = view.screen === "home" ? [dailyButton(), ...wordGames()] : [];
  fill(byId("list"), ladder ? levelMap(view) : [...buttons(view), ...extras]);
}
