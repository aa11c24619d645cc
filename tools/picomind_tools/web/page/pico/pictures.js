// The steps of installing. Only the site's own words go into this markup.

import { element } from "../dom.js";

/** @param {string} size @param {string} shapes */
function picture(size, shapes) {
  const holder = element("span", "picture");
  holder.ariaHidden = "true";
  holder.innerHTML = `<svg viewBox="0 0 ${size}" font-size="9" text-anchor="middle">${shapes}</svg>`;
  return holder;
}

const PINS = `stroke="#e3b341" stroke-width="5" stroke-dasharray="3 2.6"`;
const PICO = `<rect x="6" y="2" width="120" height="48" rx="3" fill="#1b7a3d"/>
  <path d="M11 5H122M11 47H122" ${PINS}/>
  <rect x="2" y="17" width="15" height="18" rx="2" fill="#cfd4dc"/>
  <rect x="29" y="12" width="11" height="9" rx="4" fill="#fff"/>
  <rect x="58" y="17" width="17" height="17" fill="#15171d"/>`;

export function holdPicture() {
  return picture(
    "220 84",
    `<g transform="translate(86 28)">${PICO}</g>
    <path d="M0 54H44" stroke="#b9c1d1" stroke-width="5"/>
    <rect x="40" y="45" width="24" height="18" rx="3" fill="#b9c1d1"/>
    <path d="M68 54h14m-5 -5l5 5l-5 5M120 16v18m-5 -5l5 5l5 -5" stroke="#8fd0ff" stroke-width="2" fill="none"/>
    <circle cx="120.5" cy="44.5" r="9" stroke="#8fd0ff" stroke-width="2" fill="none"/>
    <text x="120" y="11" font-size="11" fill="#8fd0ff">BOOTSEL</text>`,
  );
}

export function dragPicture() {
  return picture(
    "220 84",
    `<path d="M36 10h26l12 12v34h-38z" fill="#e6e9f0"/>
    <text x="55" y="42" fill="#15171d">UF2</text>
    <text x="55" y="72" fill="#e6e9f0">picomind</text>
    <path d="M88 34h44m-7 -7l7 7l-7 7" stroke="#8fd0ff" stroke-width="2" fill="none"/>
    <rect x="146" y="22" width="56" height="28" rx="5" fill="#b9c1d1"/>
    <circle cx="191" cy="36" r="3" fill="#1b7a3d"/>
    <text x="174" y="72" fill="#e6e9f0">RPI-RP2 / RP2350</text>`,
  );
}
