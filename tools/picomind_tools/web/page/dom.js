// Small helpers for the page.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export const inDialog = () => document.querySelector("dialog[open]") !== null;

/** A button of the Play view. @param {string} tap @param {(Node | string)[]} children */
export function tappable(tap, ...children) {
  const button = element("button", "", ...children);
  button.dataset.tap = tap;
  return button;
}

/** @param {HTMLElement} old @param {HTMLElement} wanted */
function copyAttributes(old, wanted) {
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    // The page's policy allows a style to be set only through its object.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
}

/**
 * Changes only what differs, so that a tap under way, the focus and the scrolling are not lost.
 * @param {Element} parent @param {Node[]} children
 */
export function fill(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(child);
    else if (old.isEqualNode(child)) return;
    else if (old instanceof HTMLElement && old.nodeName === child.nodeName) {
      copyAttributes(old, /** @type {HTMLElement} */ (child));
      fill(old, [...child.childNodes]);
    } else old.replaceWith(child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {string} name @param {BlobPart} data */
export function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10000);
}

/** It stays until the next input. @param {string} text */
export function notify(text) {
  byId("notice").textContent = text;
}

/**
 * Where the browser will not copy it, `byHand` shows it.
 * @param {string} text @param {string} done @param {string} byHand
 */
export async function copy(text, done, byHand) {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(byHand);
  }
}

/** @param {string} text @param {string} yes @param {string} no @returns {Promise<boolean>} */
export function ask(text, yes, no) {
  const question = dialog("question");
  byId("question-text").textContent = text;
  byId("yes").textContent = yes;
  byId("no").textContent = no;
  question.returnValue = "";
  question.showModal();
  return new Promise((answer) => {
    question.addEventListener("close", () => answer(question.returnValue === "yes"), {
      once: true,
    });
  });
}

/** @param {string} digits */
export function fromHex(digits) {
  return (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}
