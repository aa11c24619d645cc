// What a row is made with: the palette, or the two counts of a clue.

import { element, tappable } from "../dom.js";
import { light, peg, spoken } from "../pegs.js";
import { say, term } from "../words.js";
import { crossedOff } from "./notes.js";

/** @param {string} game @param {Board} board */
function palette(game, { palette: colours, draft }) {
  const buttons = colours.map((colour, place) => {
    const button = tappable(colour, peg(colour), element("kbd", "", `${place + 1}`));
    button.ariaLabel = button.title = spoken(colour);
    button.dataset.key = `${place + 1}`;
    button.classList.toggle("crossed", crossedOff(game, (draft?.cursor ?? 0) + 1, colour));
    return button;
  });
  return Object.assign(element("div", "palette", ...buttons), {
    role: "group",
    ariaLabel: say("palette"),
  });
}

/** @param {Board} board */
function counts({ draft, waiting }) {
  const steppers = ["exact", "misplaced"].map((mark, place) => {
    const name = term(`mark.${mark}`);
    const count = draft?.lights?.filter((each) => each === mark).length ?? 0;
    const less = tappable(`less-${mark}`, "−");
    const more = tappable(
      mark,
      element("span", "", "+", light(mark), element("b", "", `${count}`)),
      element("small", "", name),
      element("kbd", "", `${place + 1}`),
    );
    less.ariaLabel = say("remove", { light: name });
    more.dataset.key = `${place + 1}`;
    less.toggleAttribute("disabled", waiting || !count);
    more.toggleAttribute("disabled", waiting);
    return element("div", "", less, more);
  });
  return element("div", "counts", ...steppers);
}

/** @param {string} game @param {Board | undefined} board */
export function entry(game, board) {
  if (board?.entry === "colours") return [palette(game, board)];
  return board?.entry === "lights" ? [counts(board)] : [];
}
