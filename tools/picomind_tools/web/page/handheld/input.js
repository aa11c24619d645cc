// Passes on the handheld's buttons, with their real press and release.

import { byId, inDialog } from "../dom.js";

/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "ok",
  " ": "ok",
  Escape: "back",
  Backspace: "back",
};

/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {Send} send */
export function listenToButtons(send) {
  /** The button that each pointer or key holds down. @type {Map<number | string, string>} */
  const held = new Map();

  /** @param {number | string} source @param {string} [name] */
  function hold(source, name) {
    const button = name ?? held.get(source);
    if (!button || held.has(source) === Boolean(name)) return;
    if (name) held.set(source, name);
    else held.delete(source);
    const down = [...held.values()].includes(button);
    document.querySelector(`[data-button="${button}"]`)?.classList.toggle("pressed", down);
    send("button", button, down);
  }

  const device = byId("case");
  /** Whether the click that is to come belongs to a press that has been passed on. */
  let pointed = false;
  device.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
  device.onpointerdown = (event) => {
    const { button } = targetOf(event).dataset;
    // A screen reader's pointer has no size, and its click follows.
    pointed = Boolean(button && !event.button && (event.width || event.height));
    if (!pointed) return;
    event.preventDefault(); // the keys stay the device's
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    hold(event.pointerId, button);
  };
  window.onpointerup = window.onpointercancel = (event) => hold(event.pointerId);
  device.onclick = (event) => {
    const { button } = targetOf(event).dataset;
    if (button && !(pointed && event.detail)) send("press", button, false);
  };

  window.addEventListener("keydown", (event) => {
    const target = targetOf(event);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (byId("handheld").hidden || modified || inDialog() || target.closest("#console")) return;
    // Any other of the device's keys lets go of the focus, so that Enter is its `ok` again.
    if (KEYS[event.key] && KEYS[event.key] !== "ok") target.blur();
    const activates = KEYS[event.key] === "ok" && target.matches("button");
    const button = activates ? target.dataset.button : KEYS[event.key];
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, button);
  });
  window.onkeyup = (event) => {
    if (held.has(event.code)) event.preventDefault();
    hold(event.code);
  };
  window.onblur = () => {
    for (const source of held.keys()) hold(source);
  };
}
