// The Handheld view: its LEDs, its buttons and its caption.

import { byId, element, fill, fromHex } from "../dom.js";
import { say, term } from "../words.js";
import { fitDisplay } from "./display.js";

/** @type {Record<string, string>} */
const ARROWS = { left: "◀\ufe0e", right: "▶\ufe0e", up: "▲", down: "▼" };

const UNLIT = [30, 32, 38];
const USUAL_PEAK = 36;
const still = matchMedia("(prefers-reduced-motion: reduce)");
/** What each LED stands for, and the most light that it has given since. */
let shown = /** @type {{meaning: string, bytes: number[]}[]} */ ([]);

/** @param {HTMLElement} key @param {string} name */
function nameKey(key, name) {
  const printed = term(`button.${name}`);
  key.dataset.button = name;
  key.ariaLabel =
    printed ||
    term(`colour.${name}`) ||
    say(`key-${name.slice(0, -1)}`, { number: name.slice(-1) });
  if (printed) key.dataset.name = printed;
}

/** @param {string} name */
function plainButton(name) {
  const button = element("button", "", ARROWS[name] ?? term(`button.${name}`));
  button.dataset.button = name;
  button.ariaLabel = term(`button.${name}`);
  if (name === "press") button.textContent = "●";
  return button;
}

/** @param {string} button such as `left` or `hold ok` */
function buttonName(button) {
  const name = button.replace("hold ", "");
  const label = ARROWS[name] ?? term(`button.${name}`);
  return name === button ? label : term("button.held", { button: label });
}

/** @param {State} state */
export function showHandheld({ caption, keys = [], words = false }) {
  const keypad = byId("case").classList.contains("keypad"); // whose arrows are colours
  const uses = keys
    .filter(([buttons]) => !(keypad && ARROWS[buttons[0]]))
    .map(([buttons, use]) =>
      element("span", "", element("b", "", buttons.map(buttonName).join("")), ` ${use}`),
    );
  if (uses.length) fill(byId("keys"), uses);
  byId("caption").textContent = caption;
  byId("case").classList.toggle("words", words);
}

/** @param {Build} build @param {Choices} choices */
export function layOut(build, choices) {
  const keys = build.kind === "keypad";
  const style = byId("case").style;
  style.setProperty("--across", `${Math.max(0, ...build.places.map(([x]) => x)) + 1}`);
  style.setProperty("--down", `${Math.max(0, ...build.places.map(([, y]) => y)) + 1}`);
  const leds = build.places.map(([x, y], index) => {
    const led = document.createElement(keys ? "button" : "span");
    led.className = "led";
    led.style.setProperty("--x", `${x}`);
    led.style.setProperty("--y", `${y}`);
    if (keys) nameKey(led, build.buttons[index]);
    return led;
  });
  byId("lights").replaceChildren(...leds);
  byId("lights").setAttribute("role", keys ? "group" : "img");
  byId("case").classList.toggle("keypad", keys);
  byId("buttons").replaceChildren(...(keys ? [] : build.buttons.map(plainButton)));
  byId("case").dataset.screenKit = build.buttons.includes("left") ? "joystick" : "buttons";
  if (!build.screen) delete byId("case").dataset.screenKit;
  fitDisplay(build, choices.display);
  shown = [];
}

/** @param {Lights} lights */
export function drawLights({ leds, labels, effects }) {
  const all = fromHex(leds);
  const peak = Math.max(USUAL_PEAK, ...all);
  const elements = /** @type {HTMLElement[]} */ ([...byId("lights").children]);
  if (elements.length !== effects.length) return; // from the build before
  elements.forEach((led, index) => {
    const bytes = all.slice(3 * index, 3 * index + 3);
    const meaning = labels[index] + effects[index];
    const old = shown[index];
    const same = old?.meaning === meaning;
    // Without motion, a light that pulses or blinks stays at its brightest.
    if (same && still.matches && Math.max(...bytes) <= Math.max(...old.bytes)) return;
    shown[index] = { meaning, bytes };
    // An LED's light is linear in its bytes, and a screen's is not.
    const [r, g, b] = bytes.map((byte, channel) =>
      Math.round(UNLIT[channel] + (255 - UNLIT[channel]) * Math.sqrt(byte / peak)),
    );
    const glow = (0.75 * Math.max(...bytes)) / peak;
    led.style.setProperty("--colour", `rgb(${r} ${g} ${b})`);
    led.style.setProperty("--glow", `rgb(${r} ${g} ${b} / ${glow})`);
    led.style.setProperty("--ink", 3 * r + 6 * g + b > 1000 ? "#000" : "#fff");
    led.dataset.label = labels[index];
    led.classList.toggle("cursor", effects[index] === "cursor");
    led.classList.toggle("blink", effects[index] === "blink");
  });
}
