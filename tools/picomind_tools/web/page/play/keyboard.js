// The keyboard, in the Play view.

import { byId, inDialog } from "../dom.js";

/** @param {string} selector @returns {HTMLElement | null} */
const find = (selector) => byId("play").querySelector(selector);

/** @param {string} detail */
const tap = (detail) => byId("play").dispatchEvent(new CustomEvent("tap", { detail }));

/** The button that a key stands for. @param {string} key */
function buttonFor(key) {
  const letter = `#entry [data-key]:has([data-letter="${CSS.escape(key.toUpperCase())}"])`;
  if (key === "Escape") return byId("play").matches(".listing") ? null : byId("home");
  if (key === "Enter") return find("#confirm") ?? find(".choices .primary, .map [aria-current]");
  if (key === "ArrowRight") return find(".draft [aria-current] + button");
  if (key === "ArrowLeft") return find(".draft button:has(+ [aria-current])");
  return find(`#entry [data-key="${CSS.escape(key)}"]`) ?? find(letter);
}

export function listenToKeys() {
  window.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    if (byId("play").hidden || event.ctrlKey || event.metaKey || event.altKey || inDialog()) return;
    if (target.matches("input")) return key === "Escape" && target.blur();
    if (key === "Enter" && target.matches("button")) return;
    if (!byId("typed").hidden && /^[\p{L}\d]$/u.test(key)) return byId("word").focus();
    const button = buttonFor(key);
    const other =
      key === "Backspace" ? find(".draft button") && "empty" : key === "Escape" && "back";
    if (!button && !other) return;
    event.preventDefault();
    if (event.repeat) return;
    target.blur(); // so that Enter confirms
    if (button) button.click();
    else if (other) tap(other);
  });
}
