// The field, for codes that have no palette: words and digits.

import { byId } from "../dom.js";
import { say } from "../words.js";

const field = /** @type {HTMLInputElement} */ (byId("word"));
/** It is put back if it is refused. */
let sent = "";

/** Unless it is a secret. */
export function typedSoFar() {
  return field.type === "password" ? "" : field.value.trim();
}

export function takeField() {
  sent = field.value.toWellFormed();
  field.value = "";
  return sent;
}

/** @param {Play} play */
export function fitField({ board, refused }) {
  const secret = board?.entry === "secret";
  const type = secret ? "password" : "text";
  byId("typed").hidden = !secret && board?.entry !== "letters";
  if (type !== field.type) sent = field.value = ""; // or a secret would be unmasked
  if (refused) field.value ||= sent;
  if (refused) sent = "";
  field.type = type;
  field.placeholder = say("field-letters");
}

/** @param {() => void} confirm @param {() => void} changed */
export function setUpField(confirm, changed) {
  field.oninput = () => {
    sent = "";
    changed();
  };
  byId("typed").onsubmit = (event) => {
    event.preventDefault();
    confirm();
  };
}
