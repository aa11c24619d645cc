// The board: the rows so far, the row being made, and those to come.

import { element, tappable } from "../dom.js";
import { peg, pegsAndLights, spoken } from "../pegs.js";
import { say, term } from "../words.js";

/** @param {number} index */
const number = (index) => element("span", "number", `${index + 1}`);

/** @param {Board} board @param {number} index */
function playedRow({ rows, positional, choosable }, index) {
  const parts = [number(index), ...pegsAndLights(rows[index], positional)];
  const row = choosable ? tappable(`row${index + 1}`, ...parts) : element("div", "", ...parts);
  if (!choosable) row.role = "img";
  row.className = "row played";
  row.ariaLabel = `${say("row", { number: index + 1 })}, ${rows[index].spoken}`;
  return row;
}

/** @param {Board} board @param {Draft} draft @param {string} typed */
function draftRow({ positional, entry }, draft, typed) {
  const pegs = typed ? draft.pegs.map((_, place) => [...typed][place] ?? "") : draft.pegs;
  const parts = pegsAndLights({ pegs, lights: draft.lights }, positional);
  const row = element("div", "row draft", number(draft.row), ...parts);
  const lights = (draft.lights ?? []).map((mark) => term(`mark.${mark}`));
  row.role = entry === "colours" ? "group" : "img";
  row.ariaLabel = [say("row", { number: draft.row + 1 }), ...pegs.map(spoken), ...lights].join(" ");
  if (entry !== "colours") return row;
  pegs.forEach((name, place) => {
    const button = tappable(`peg${place + 1}`, peg(name));
    button.className = "slot";
    button.ariaLabel = say("peg", { number: place + 1, colour: spoken(name) });
    if (place === draft.cursor) button.ariaCurrent = "true";
    parts[place].replaceWith(button);
  });
  return row;
}

/** @param {Board} board @param {number} index */
function emptyRow({ width, positional }, index) {
  const holes = pegsAndLights({ pegs: Array(width).fill("") }, positional);
  const row = element("div", "row empty", number(index), ...holes);
  row.ariaHidden = "true";
  return row;
}

/** @param {Board} board @param {string} typed what the field holds */
export function board(board, typed) {
  const rows = Array.from({ length: board.length }, (_, index) => {
    if (index === board.draft?.row) return draftRow(board, board.draft, typed);
    return index < board.rows.length ? playedRow(board, index) : emptyRow(board, index);
  });
  for (const index of board.marked) rows[index]?.classList.add("marked");
  const made = element("div", "board", ...rows);
  made.dataset.width = `${board.width}`;
  return made;
}

/** The latest row; and before all, what is marked. @param {HTMLElement} stage */
export function keepInSight(stage) {
  const latest = stage.querySelector(".draft") ?? [...stage.querySelectorAll(".played")].at(-1);
  const marked = [...stage.querySelectorAll(".marked")].reverse();
  for (const row of [latest, ...marked]) row?.scrollIntoView({ block: "nearest" });
  stage.querySelector(".map [aria-current]")?.scrollIntoView({ block: "center" });
}
