// The Play view: draws what `browser/play_view.py` reports, and passes taps back.

import { ask, byId, copy, element, fill, tappable } from "../dom.js";
import { example, starsOf, withPegs } from "../pegs.js";
import { notedGames } from "../storage.js";
import { say } from "../words.js";
import { board, keepInSight } from "./board.js";
import { entry } from "./entry.js";
import { fitField, setUpField, takeField, typedSoFar } from "./field.js";
import { choiceList, levelMap, settingList } from "./lists.js";
import { crossOff, notesGrid } from "./notes.js";

/** @type {State} */
let state;
/** @type {Play} */
let play;
let noting = false;

/** @param {NonNullable<Play["result"]>} result */
function resultOf({ title, stars, crowned }) {
  const won = element("span", "stars", starsOf(stars));
  const crown = element("span", "crown");
  Object.assign(won, { role: "img", ariaLabel: say("stars", { count: stars }) });
  Object.assign(crown, { role: "img", ariaLabel: say("crown") });
  const prizes = [...(stars ? [won] : []), ...(crowned ? [crown] : [])];
  return element("div", "result", element("b", "", title), ...prizes);
}

function told() {
  const latest = element("span", "spoken", play.board?.rows.at(-1)?.spoken ?? "");
  const advice = noting ? [say("notes-about")] : withPegs(play.advice);
  return [latest, ...(play.result ? [resultOf(play.result)] : []), element("p", "", ...advice)];
}

function stage() {
  if (play.board) return [board(play.board, typedSoFar())];
  if (play.choices) return [choiceList(play.choices)];
  if (play.levels) return [levelMap(play.levels)];
  if (play.settings) return settingList(play.settings);
  return play.example ? [example(play.example)] : [];
}

/** @param {Button} button @param {number} place */
function action({ tap, label, cost, idle }, place) {
  const made = tappable(tap, element("span", "label", label));
  if (cost) made.dataset.cost = cost;
  if (!place) made.id = "confirm";
  if (!place) made.className = "primary";
  if (idle && !typedSoFar()) made.ariaDisabled = "true";
  if (tap === "notes") made.ariaPressed = `${noting}`;
  return made;
}

function draw() {
  const [first, ...others] = play.buttons.map(action);
  for (const name of /** @type {const} */ (["heading", "target", "score"])) {
    byId(name).textContent = play[name];
  }
  byId("play").classList.toggle("listing", state.listing);
  fill(byId("told"), told());
  fill(byId("stage"), stage());
  fill(byId("entry"), noting ? notesGrid(state.game, play.board) : entry(state.game, play.board));
  fill(byId("actions"), first ? [...others, first] : []);
}

/** @param {State} newest @param {Play} view */
export function showPlay(newest, view) {
  const moved = newest.screen !== state?.screen;
  [state, play] = [newest, view];
  noting &&= play.notes;
  fitField(play);
  draw();
  if (moved && state.listing) byId("stage").scrollTop = 0;
  if (moved || play.board) keepInSight(byId("stage"));
}

function share() {
  const link = new URL(`?day=${state.day}`, location.href).href;
  const text = `picomind: ${play.heading} ${starsOf(play.result?.stars ?? 0)} ${play.score}\n${link}`;
  copy(text, say("daily-copied", { text }), say("daily-copy", { text }));
}

/** @param {Send} send */
export function setUpPlay(send) {
  /** @param {string} tap */
  function act(tap) {
    if (tap === "share") return share();
    if (tap === "notes") {
      noting = !noting;
      draw();
      return keepInSight(byId("stage"));
    }
    if (tap === "ok" && !byId("typed").hidden) return send("enter", takeField(), play.occasion);
    send("tap", tap, play.occasion);
  }

  byId("play").onclick = async (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { tap, cost, note } = button.dataset;
    if (event.detail) button.blur(); // so that Enter confirms again
    if (note) {
      crossOff(state.game, note);
      send("noted", notedGames());
      draw();
    }
    const label = button.querySelector(".label")?.textContent ?? "";
    if (tap && (!cost || (await ask(cost, label, say("cancel"))))) act(tap);
  };
  byId("play").addEventListener("tap", (event) => act(/** @type {CustomEvent} */ (event).detail));
  setUpField(() => act("ok"), draw);
  window.onresize = () => play?.board && keepInSight(byId("stage"));
}
