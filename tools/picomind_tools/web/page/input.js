// Passes on touches, clicks and keys, with their real press and release.

import { byId } from "./dom.js";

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
/** @type {Record<string, string>} */
const SHORTCUTS = { h: "hint", m: "home" };

/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

const inDialog = () => document.querySelector("dialog[open]") !== null;

/** @param {Send} send @param {() => boolean} sendField which `ok` does first, if it has text */
export function listen(send, sendField) {
  /** The button that each pointer or key holds down. @type {Map<number | string, string>} */
  const held = new Map();

  /** @param {number | string} source @param {string} [name] */
  function hold(source, name) {
    const button = name ?? held.get(source);
    if (!button || held.has(source) === Boolean(name)) return;
    if (name === "ok" && sendField()) return;
    if (name) held.set(source, name);
    else held.delete(source);
    const down = [...held.values()].includes(button);
    for (const each of document.querySelectorAll(`[data-button="${button}"]`)) {
      each.classList.toggle("pressed", down);
    }
    send("button", button, down);
  }

  const device = byId("case");
  /** Whether the click that is to come belongs to a press that has been passed on. */
  let pointed = false;
  device.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
  window.onpointerdown = (event) => {
    const { button } = targetOf(event).dataset;
    // A screen reader's pointer has no size, and its click follows.
    pointed = Boolean(button && !event.button && (event.width || event.height));
    if (!pointed) return;
    event.preventDefault(); // the keys stay the device's
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    hold(event.pointerId, button);
  };
  window.onpointerup = window.onpointercancel = (event) => hold(event.pointerId);
  window.onclick = (event) => {
    const target = /** @type {HTMLElement | null} */ (targetOf(event).closest("button, .led"));
    if (!target || target.closest("dialog")) return;
    const { button, touch, led } = target.dataset;
    if (button && !(pointed && event.detail) && !(button === "ok" && sendField())) {
      send("press", button, false);
    }
    if (touch) send("touch", touch);
    if (led) send("touch_led", Number(led));
    if (event.detail) target.blur(); // so that Enter is the device's `ok` again
  };
  // Likewise once the last dialog has closed.
  const letGo = () => {
    if (!inDialog()) /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  };
  document.addEventListener("close", letGo, { capture: true });

  window.onkeydown = (event) => {
    const target = targetOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || inDialog()) return;
    if (target.closest("input, #log")) {
      if (event.key === "Escape") target.blur();
      return;
    }
    const spelling = document.body.classList.contains("words") && !byId("console").hidden;
    if (spelling && /^\p{L}$/u.test(event.key)) {
      byId("line").focus(); // which then gets the letter
      return;
    }
    // Any other of the device's keys lets go of the focus, so that Enter is its `ok` again.
    if (KEYS[event.key] && KEYS[event.key] !== "ok") target.blur();
    const activates = KEYS[event.key] === "ok" && target.matches("button");
    const button = activates ? target.dataset.button : KEYS[event.key];
    const choice = byId("palette").children[Number.parseInt(event.key, 10)];
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    if (button) {
      event.preventDefault();
      if (!event.repeat) hold(event.code, button);
    } else if (choice instanceof HTMLElement && !event.repeat && !choice.closest(".unused")) {
      choice.click();
    } else if (shortcut && !event.repeat) {
      byId(shortcut).click();
    }
  };
  window.onkeyup = (event) => {
    if (held.has(event.code)) event.preventDefault();
    hold(event.code);
  };
  window.onblur = () => {
    for (const source of held.keys()) hold(source);
  };
}
