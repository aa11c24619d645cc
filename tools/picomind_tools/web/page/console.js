// The field for words and secrets, and with it the console for whoever asks.

import { byId, notify } from "./dom.js";
import { say } from "./words.js";

const LOG_CHARACTERS = 8000;
const NOTE = "Note: ";
const line = /** @type {HTMLInputElement} */ (byId("line"));
let open = false;
let needed = false;
/** Whether a line has been sent from the field since the last other input. */
let listening = false;

function show() {
  byId("typing").ariaPressed = `${open}`;
  byId("console").hidden = !(open || needed);
  byId("log").hidden = !open;
  if (byId("console").hidden) line.value = ""; // or `ok` would send it unseen
}

export function toggleConsole() {
  open = !open;
  show();
}

/** @param {View} view */
export function fitField(view) {
  if (line.type === "password" && !view.hides_typing) line.value = ""; // or it would be unmasked
  line.type = view.hides_typing ? "password" : "text";
  const forWords = view.listed ? "field-word" : "field-letters";
  line.placeholder = say(view.words ? forWords : view.hides_typing ? "field-code" : "field");
  const hiding = view.hides_typing && !view.choices.length;
  if (!view.answering) needed = hiding || (view.words && view.asks === "code");
  show();
}

/** @param {string} text */
function log(text) {
  const output = byId("log");
  output.textContent = (output.textContent + text).slice(-LOG_CHARACTERS);
  output.scrollTop = output.scrollHeight;
}

/** Notes, and answers that the screen does not show. @param {string} text @param {string[]} answers */
export function takeOutput(text, answers) {
  log(text);
  const notes = text.split("\n").filter((each) => each.startsWith(NOTE));
  const unseen = notes.map((note) => note.slice(NOTE.length));
  if (listening && !open) unseen.push(...answers.filter((each) => !each.startsWith(NOTE)));
  if (unseen.length) notify([byId("notice").textContent, ...unseen].join("\n").trim());
}

export function stopListening() {
  listening = false;
}

/** Return whether there was any text to send. @param {Send} send */
export function sendField(send) {
  const text = line.value.toWellFormed().trim();
  line.value = "";
  if (!text) return false;
  if (line.type === "text") log(`> ${text}\n`);
  send("type", text);
  listening = true;
  return true;
}
