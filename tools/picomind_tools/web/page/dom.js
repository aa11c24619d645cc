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

/** A button for a direct action. @param {string} touch @param {HTMLElement[]} children */
export function touchable(touch, ...children) {
  const button = element("button", "", ...children);
  button.dataset.touch = touch;
  return button;
}

/**
 * Leaves alone what has not changed, so that a tap under way and the focus are not lost.
 * @param {HTMLElement} parent @param {Element[]} children
 */
export function fill(parent, children) {
  children.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) {
      const focused = old === document.activeElement;
      old.replaceWith(child);
      if (focused && child instanceof HTMLElement) child.focus();
    }
  });
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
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
  if (text) byId("notice").scrollIntoView({ block: "nearest" });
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
