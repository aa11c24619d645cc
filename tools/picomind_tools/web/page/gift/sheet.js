// What the dialogs of this folder share.

import { element, fill } from "../dom.js";
import { say } from "../words.js";

const style = document.createElement("link");
style.rel = "stylesheet";
style.href = new URL("gift.css", import.meta.url).href;
await new Promise((settled) => {
  style.onload = style.onerror = settled;
  document.head.append(style);
});

/** @param {string} text @param {() => void} act */
export function button(text, act, primary = false) {
  const made = element("button", primary ? "primary" : "", text);
  made.onclick = act;
  return made;
}

/**
 * @param {"radio" | "checkbox"} type @param {string} name @param {string} value
 * @param {boolean} ticked @param {(Node | string)[]} children
 */
export function option(type, name, value, ticked, ...children) {
  const input = Object.assign(document.createElement("input"), { type, name, value });
  input.defaultChecked = ticked;
  return element("label", "option", input, ...children);
}

/** A dialog whose news and buttons stay in sight, and that is gone once it is closed. */
export class Sheet {
  #dialog = document.createElement("dialog");
  #heading = element("h2", "");
  #count = element("small", "");
  #body = element("div", "body");
  #news = element("p", "news");
  #buttons = element("div", "buttons");
  #shown = "";

  /** @param {string} id */
  constructor(id) {
    const close = button("✕", () => this.close());
    close.ariaLabel = say("close");
    Object.assign(this.#dialog, { id, className: "sheet", onclose: () => this.#dialog.remove() });
    Object.assign(this.#heading, { tabIndex: -1, autofocus: true });
    this.#body.tabIndex = 0;
    this.#news.role = "status";
    const top = element("div", "top", element("div", "", this.#count, this.#heading), close);
    this.#dialog.append(top, this.#body, this.#news, this.#buttons);
  }

  /** @param {(name: string, value: string | boolean) => void} changed */
  onChange(changed) {
    this.#body.onchange = ({ target }) => {
      const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
      changed(name, type === "radio" ? value : checked);
    };
  }

  /** @param {string} title @param {string} count @param {Element[]} children */
  show(title, count, children) {
    this.#dialog.ariaLabel = this.#heading.textContent = title;
    this.#count.textContent = count;
    if (title === this.#shown) fill(this.#body, children);
    else this.#body.replaceChildren(...children);
    this.#shown = title;
  }

  /** @param {string} news @param {Element[]} buttons */
  offer(news, buttons) {
    this.#news.textContent = news;
    this.#buttons.replaceChildren(...buttons);
  }

  open() {
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    return this.#dialog;
  }

  toTop() {
    this.#body.scrollTop = 0;
    this.#heading.focus();
  }

  close() {
    this.#dialog.close();
  }
}
