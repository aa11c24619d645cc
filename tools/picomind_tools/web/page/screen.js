// Explains the handheld's screen: what is happening, what to do next, and what the buttons do.

import { byId, element, fill, touchable } from "./dom.js";
import { showList } from "./lists.js";
import { light, marksOf, namedPeg, pegsOf, withPegs } from "./pegs.js";
import { say, term } from "./words.js";

const NO_BREAK = "\u00a0";
const ARROWS = /** @type {Record<string, string>} */ ({
  left: "◀\ufe0e",
  right: "▶\ufe0e",
  up: "▲",
  down: "▼",
});
/** Screens that share their advice. @type {Record<string, string>} */
const ALIKE = {
  home: "list",
  intro: "ready",
  review_all: "review",
  forgiven: "ending",
  solution: "ending",
};

/** Messages that the pegs, the rows or a list show already. */
const IN_SIGHT = [
  "guess.draft",
  "guess.last",
  "guess.ask",
  "clue.draft",
  "clue.again",
  "list",
  "menu",
];

/** @param {string} button such as `left` or `hold ok` */
function buttonName(button) {
  const name = button.replace("hold ", "");
  const label = ARROWS[name] ?? term(`button.${name}`);
  return name === button ? label : term("button.held", { button: label });
}

/** A keypad has colours where the arrows would be, and a word is typed. @param {View} view */
function showKeys(view) {
  const keypad = byId("case").classList.contains("keypad");
  const typed = view.words && view.asks === "code";
  const keys = view.keys.filter(([buttons]) => !((keypad || typed) && ARROWS[buttons[0]]));
  const uses = keys.map(([buttons, use]) =>
    element("span", "", element("b", "", buttons.map(buttonName).join("")), ` ${use}`),
  );
  if (uses.length) fill(byId("keys"), uses);
}

/** @param {View} view */
function showPalette({ palette, answering }) {
  // While the device answers, the buttons stay, and a tap waits as a key does.
  byId("palette").classList.toggle("unused", !palette.length && !answering);
  const buttons = palette.map((name) =>
    term(`colour.${name}`)
      ? touchable(name, namedPeg(name))
      : touchable(name, element("span", "adds", light(name), say(`add-${name}`))),
  );
  if (buttons.length) fill(byId("palette"), buttons);
}

/** @param {Draft} draft */
function draftCode({ code, cursor }) {
  return pegsOf(code).map((peg, place) => {
    const button = touchable(`peg${place + 1}`, peg);
    button.ariaLabel = say("peg", { number: place + 1, colour: peg.textContent ?? "" });
    if (place === cursor) button.setAttribute("aria-current", "true");
    return button;
  });
}

/** @param {Draft} draft */
function draftClue(draft) {
  const lights = marksOf(draft).map((mark, place) => {
    const button = touchable(`clue${place + 1}`, light(mark));
    button.ariaLabel = say("remove", { light: term(`mark.${mark}`) });
    return button;
  });
  const clue = lights.length ? lights : [element("span", "none", say("nothing"))];
  return [element("span", "code", ...pegsOf(draft.code)), ...clue];
}

/** @param {View} view */
function showDraft({ draft, answering, words }) {
  if (draft?.exact !== undefined) fill(byId("draft"), draftClue(draft));
  else if (draft && !words) fill(byId("draft"), draftCode(draft));
  else if (!answering) fill(byId("draft"), []);
}

/** Those that prove the fact being told, or that had a wrong clue. @param {View} view */
function citedRows({ sentences }) {
  const citing = sentences.filter(({ name }) => /^fact\.|^audit\.fault/.test(name));
  return citing.flatMap(({ arguments: values }) =>
    [values.rows, values.last, values.number].flat(),
  );
}

/** @param {View} view @param {Row} row @param {number} index */
function rowItem(view, row, index) {
  const pegs = pegsOf(row.guess);
  for (const [place, mark] of (row.marks ?? []).entries()) pegs[place].append(light(mark));
  const lights = row.marks ? [] : marksOf(row).map(light);
  const parts = [
    element("span", "number", `${index + 1}`),
    element("span", "code", ...pegs),
    element("span", "clue", element("span", "", ...lights), row.clue.replace(/(?<!,) /g, NO_BREAK)),
  ];
  const item =
    view.row === null ? element("div", "", ...parts) : touchable(`row${index + 1}`, ...parts);
  if (view.row === null) item.setAttribute("role", "img");
  item.ariaLabel = `${say("row", { number: index + 1 })}, ${row.spoken}`;
  if (index === view.row) item.setAttribute("aria-current", "true");
  item.classList.toggle("cited", citedRows(view).includes(index + 1));
  return element("li", "", item);
}

/** @param {string} id @param {string} name @param {string | null} cost */
function showTool(id, name, cost) {
  byId(id).dataset.offers = name;
  fill(byId(id), [element("span", "", say(name)), element("small", "", cost ?? "")]);
}

/** @param {View} view */
function showTools({ screen, costs, answering, asks, puzzle, draft }) {
  if (answering) return;
  const guessing = ["guess", "why", "coach", "objection"].includes(screen) && draft !== null;
  const hints = guessing && costs.hint;
  showTool("hint", hints ? "hint" : "help", hints ? costs.hint : null);
  showTool("why", "why", costs.why);
  byId("why").hidden = !(guessing && costs.why);
  byId("resign").hidden = !(guessing && puzzle);
  showTool("undo", "undo", costs.undo);
  byId("undo").hidden = !(
    costs.undo &&
    (screen === "guess" || screen === "why" || asks === "clue")
  );
  byId("confess").hidden = screen !== "contradiction";
}

/** @param {View} view */
function nextStep(view) {
  if (view.asleep) return say("asleep");
  if (view.answering) return say("next.answer");
  if (view.words && view.asks === "code") return say(view.listed ? "words-listed" : "words-any");
  if (view.screen === "lesson" && view.asks !== "code") return say("next.ready");
  const puzzle = view.screen === "guess" && view.puzzle;
  return say(`next.${puzzle ? "puzzle" : (ALIKE[view.screen] ?? view.screen)}`);
}

/** @param {View} view */
function showMatch({ score, standing, choices }) {
  const points = score.map(({ side, points }) => say("points", { side, points })).join(" – ");
  const shown = standing && !choices.length;
  fill(byId("match"), shown ? [element("b", "", points), element("span", "", standing)] : []);
}

/** What Help says here. @param {View} view */
export function helpFor({ screen, asks, puzzle }) {
  if (puzzle && (screen === "guess" || screen === "why")) return say("help.puzzle");
  return say(`help.${screen}`) || say(`help.${asks}`) || say("help.other");
}

/** The pegs show where it is. @param {View["parts"]} parts @returns {View["parts"]} */
function withoutCursor(parts) {
  return parts.map(([words, colour]) => [words.replace(/[[\]]/g, ""), colour]);
}

/** @param {View} view */
export function showScreen(view) {
  byId("title").textContent = view.title;
  if (view.parts.length) {
    const names = view.sentences.map(({ name }) => name);
    const repeats = names.includes("guess.given") || names.every((name) => IN_SIGHT.includes(name));
    const spoken = repeats && !view.words;
    const parts = spoken || !view.draft ? view.parts : withoutCursor(view.parts);
    byId("caption").replaceChildren(...withPegs(parts));
    byId("caption").classList.toggle("spoken", spoken);
  }
  byId("next").textContent = nextStep(view);
  showKeys(view);
  showPalette(view);
  showDraft(view);
  showMatch(view);
  showList(view);
  showTools(view);
  const rows = view.choices.length ? [] : view.rows.map((row, at) => rowItem(view, row, at));
  fill(byId("rows"), rows.reverse());
}
