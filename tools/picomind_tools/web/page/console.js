// The console, for whoever asks for it.

import { byId, notify } from "./dom.js";

const LOG_CHARACTERS = 8000;
const NOTE = "Note: ";
const line = /** @type {HTMLInputElement} */ (byId("line"));

export function toggleConsole() {
  byId("console").hidden = !byId("console").hidden;
  byId("typing").ariaPressed = `${!byId("console").hidden}`;
}

/** @param {string} text */
function log(text) {
  const output = byId("log");
  output.textContent = (output.textContent + text).slice(-LOG_CHARACTERS);
  output.scrollTop = output.scrollHeight;
}

/** A note is shown even while the console is closed. @param {string} text */
export function takeOutput(text) {
  log(text);
  const notes = text.split("\n").filter((each) => each.startsWith(NOTE));
  const told = [byId("notice").textContent, ...notes.map((note) => note.slice(NOTE.length))];
  if (notes.length) notify(told.join("\n").trim());
}

/** @param {Send} send */
export function setUpConsole(send) {
  const hiding = () => document.body.dataset.screen === "hide";
  line.oninput = () => {
    line.type = hiding() ? "password" : "text";
  };
  byId("command").onsubmit = (event) => {
    event.preventDefault();
    const text = line.value.toWellFormed().trim();
    if (text && line.type === "text") log(`> ${text}\n`);
    if (text) send("type", text);
    line.value = "";
    line.type = "text";
  };
}
