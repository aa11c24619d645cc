// The player's notes: colours that are crossed off each place. The game knows nothing of them.

import { byId, element, fill } from "./dom.js";
import { disc } from "./pegs.js";
import { loadNotes, saveNotes } from "./storage.js";
import { say, term } from "./words.js";

const GUESSING = ["guess", "why", "coach", "objection"];
/** A friend's game has no ID while it lasts. */
const FRIEND = "friend";
let game = "";
let pegs = 0;
/** @type {string[]} */
let colours = [];

/** @param {number} place from 1 @param {string} colour @param {string[]} crossed */
function toggle(place, colour, crossed) {
  const button = element("button", "", disc(colour));
  button.dataset.note = `${place} ${colour}`;
  button.ariaPressed = `${crossed.includes(button.dataset.note)}`;
  button.ariaLabel = say("cross-off", { number: place, colour: term(`colour.${colour}`) });
  return button;
}

function draw() {
  const crossed = loadNotes(game);
  const places = Array.from({ length: pegs }, (_, at) => at + 1);
  const grid = byId("crossings");
  grid.style.setProperty("--colours", `${colours.length}`);
  fill(
    grid,
    places.flatMap((place) => [
      element("span", "number", say("key-peg", { number: place })),
      ...colours.map((colour) => toggle(place, colour, crossed)),
    ]),
  );
}

/** @param {View} view @param {string} gameId */
export function showNotes({ screen, draft, palette, answering }, gameId) {
  if (screen === "hide") saveNotes(FRIEND, []);
  if (answering) return;
  const shown = GUESSING.includes(screen) && draft !== null && palette.length > 0;
  byId("notes").hidden = !shown;
  if (!shown) return;
  [game, pegs, colours] = [gameId || FRIEND, draft.code.length, palette];
  draw();
}

export function setUpNotes() {
  byId("crossings").onclick = ({ target }) => {
    const note = /** @type {Element} */ (target).closest("button")?.dataset.note;
    if (!note) return;
    const crossed = loadNotes(game);
    const others = crossed.filter((each) => each !== note);
    saveNotes(game, crossed.includes(note) ? others : [...others, note]);
    draw();
  };
}
