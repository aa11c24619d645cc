// What the dialogs of this folder share.

import { element } from "../dom.js";
import { say } from "../words.js";

const style = document.createElement("link");
style.rel = "stylesheet";
style.href = new URL("pico.css", import.meta.url).href;
await new Promise((settled) => {
  style.onload = style.onerror = settled;
  document.head.append(style);
});

/** @param {string} text @param {() => void} act */
export function button(text, act) {
  const made = element("button", "", text);
  made.setAttribute("type", "button");
  made.onclick = act;
  return made;
}

/**
 * A dialog that is gone once it is closed.
 * @param {string} id @param {string} title @param {Node[]} children @param {Node} action beside Close
 */
export function showSheet(id, title, children, action) {
  const sheet = document.createElement("dialog");
  const heading = element("h2", "", title);
  heading.tabIndex = -1;
  heading.autofocus = true;
  sheet.id = id;
  sheet.ariaLabel = title;
  sheet.onclose = () => sheet.remove();
  const close = button(say("close"), () => sheet.close());
  sheet.append(heading, ...children, element("div", "buttons", action, close));
  document.body.append(sheet);
  sheet.showModal();
}
