// The player's notes: colours that are crossed off each place.

import { element } from "../dom.js";
import { peg, spoken } from "../pegs.js";
import { loadNotes, saveNotes } from "../storage.js";
import { say } from "../words.js";

/** A friend's game has no ID while it lasts. */
const FRIEND = "friend";

/** @param {string} game @param {number} place from 1 @param {string} colour */
export function crossedOff(game, place, colour) {
  return loadNotes(game || FRIEND).includes(`${place} ${colour}`);
}

/** Or put it back. @param {string} game @param {string} note */
export function crossOff(game, note) {
  const crossed = loadNotes(game || FRIEND);
  const others = crossed.filter((each) => each !== note);
  saveNotes(game || FRIEND, crossed.includes(note) ? others : [...others, note]);
}

export function forgetNotesOnAFriend() {
  if (loadNotes(FRIEND).length) saveNotes(FRIEND, []);
}

/** @param {string} game @param {Board | undefined} board */
export function notesGrid(game, board) {
  const lines = Array.from({ length: board?.width ?? 0 }, (_, at) => {
    const number = at + 1;
    const buttons = (board?.palette ?? []).map((colour) => {
      const button = element("button", "", peg(colour));
      button.dataset.note = `${number} ${colour}`;
      button.classList.toggle("crossed", crossedOff(game, number, colour));
      button.ariaPressed = `${button.matches(".crossed")}`;
      button.ariaLabel = say("cross-off", { number, colour: spoken(colour) });
      return button;
    });
    const name = element("span", "", say("key-peg", { number }));
    return element("div", "", name, element("div", "palette", ...buttons));
  });
  return [element("div", "notes", ...lines)];
}
