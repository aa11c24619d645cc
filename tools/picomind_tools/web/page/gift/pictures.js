// The kits, and the steps of installing. Only the site's own numbers go into this markup.

import { element } from "../dom.js";

const COLOURS = ["#ff4a3d", "#2fdc48", "#5a8cff", "#ffe12e", "#ff45e1"];
const PINS = `stroke="#e3b341" stroke-width="5" stroke-dasharray="3 2.6"`;
const ARROW = `stroke="#8fd0ff" stroke-width="2" fill="none"`;
const PICO = `<rect x="6" y="2" width="120" height="48" rx="3" fill="#1b7a3d"/>
  <path d="M11 5H122M11 47H122" ${PINS}/>
  <rect x="2" y="17" width="15" height="18" rx="2" fill="#cfd4dc"/>
  <rect x="29" y="12" width="11" height="9" rx="4" fill="#fff"/>
  <rect x="58" y="17" width="17" height="17" fill="#15171d"/>`;

/** @param {string} size @param {string} shapes */
function picture(size, shapes) {
  const holder = element("span", "picture");
  holder.ariaHidden = "true";
  holder.innerHTML = `<svg viewBox="0 0 ${size}" font-size="10" text-anchor="middle">${shapes}</svg>`;
  return holder;
}

/** @param {Build} build @param {number} height of the room for them */
function leds({ places, kind }, height) {
  const [across, down] = [0, 1].map((axis) => Math.max(...places.map((place) => place[axis])) + 1);
  const pitch = Math.min(88 / across, height / down);
  const [left, top] = [50 - (across * pitch) / 2, 4 + (height - down * pitch) / 2];
  const corner = pitch * (kind === "keypad" ? 0.15 : 0.4);
  const side = `width="${0.8 * pitch}" height="${0.8 * pitch}" rx="${corner}"`;
  return places.map(([x, y], index) => {
    const at = `x="${left + (x + 0.1) * pitch}" y="${top + (y + 0.1) * pitch}"`;
    return `<rect ${at} ${side} fill="${COLOURS[(index + (index >> 4)) % COLOURS.length]}"/>`;
  });
}

/** With a few rows of a game, and its buttons where they are. @param {Build} build */
function screenKit({ screen, buttons }) {
  const [width, height] = (screen ?? [0, 0]).map((side) => side / 5);
  const [left, top] = [50 - width / 2, 36 - height / 2];
  const dot = (/** @type {number[]} */ [x, y, r], fill = "#b9c1d1") =>
    `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
  const pegs = Array.from({ length: 4 * Math.floor(height / 9) }, (_, at) =>
    dot([left + 8 + 9 * (at % 4), top + 5.5 + 8.5 * (at >> 2), 3.4], COLOURS[(at * 3) % 5]),
  );
  const column = (/** @type {number} */ x, /** @type {number} */ count) =>
    Array.from({ length: count }, (_, at) =>
      dot([x, top + 5 + (at * (height - 10)) / (count - 1), 4]),
    );
  const joystick = buttons.includes("left");
  return [
    `<rect x="2" y="${top - 5}" width="96" height="${height + 10}" rx="4" fill="#27407a"/>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#000"/>`,
    ...pegs,
    ...(joystick ? [dot([13, 36, 7])] : column(10, 2)),
    ...column(90, buttons.includes("home") ? 4 : 2),
  ];
}

/** @param {Build} build */
export function kitPicture(build) {
  if (build.screen) return picture("100 72", screenKit(build).join(""));
  if (build.kind === "keypad") return picture("100 72", leds(build, 64).join(""));
  const buttons = build.buttons.map(
    (_, place) => `<circle cx="${20 + 12 * place}" cy="64" r="4" fill="#b9c1d1"/>`,
  );
  return picture("100 72", [...leds(build, 52), ...buttons].join(""));
}

export function seatPicture() {
  return picture(
    "220 84",
    `<rect x="50" y="12" width="120" height="6" rx="1" fill="#1b7a3d"/>
    <rect x="46" y="5" width="16" height="7" rx="2" fill="#cfd4dc"/>
    <path d="M54 25H168" stroke="#e3b341" stroke-width="14" stroke-dasharray="1.6 4"/>
    <path d="M110 36v14m-5 -5l5 5l5 -5" ${ARROW}/>
    <rect x="51" y="54" width="118" height="14" fill="#687087"/>
    <rect x="16" y="68" width="188" height="7" rx="2" fill="#3b6fd4"/>
    <text x="28" y="13" fill="#8fd0ff">USB</text><text x="32" y="64" fill="#8fd0ff">USB</text>`,
  );
}

export function holdPicture() {
  return picture(
    "220 84",
    `<g transform="translate(86 28)">${PICO}</g>
    <path d="M0 54H44" stroke="#b9c1d1" stroke-width="5"/>
    <rect x="40" y="45" width="24" height="18" rx="3" fill="#b9c1d1"/>
    <path d="M68 54h14m-5 -5l5 5l-5 5M120 16v18m-5 -5l5 5l5 -5" ${ARROW}/>
    <circle cx="120.5" cy="44.5" r="9" ${ARROW}/>
    <text x="120" y="12" fill="#8fd0ff">BOOTSEL</text>`,
  );
}

export function dragPicture() {
  return picture(
    "220 84",
    `<path d="M26 10h26l12 12v34h-38z" fill="#e6e9f0"/>
    <text x="45" y="42" fill="#15171d">UF2</text>
    <text x="45" y="72" fill="#e6e9f0">picomind</text>
    <path d="M78 34h44m-7 -7l7 7l-7 7" ${ARROW}/>
    <rect x="136" y="22" width="56" height="28" rx="5" fill="#b9c1d1"/>
    <circle cx="181" cy="36" r="3" fill="#1b7a3d"/>
    <text x="164" y="72" fill="#e6e9f0">RPI-RP2 / RP2350</text>`,
  );
}
