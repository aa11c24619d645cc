// The choice of kit, shape and parts.

import { byId, dialog, download, element } from "./dom.js";
import { choices, choose } from "./storage.js";
import { say } from "./words.js";

const EXTRAS = /** @type {const} */ (["display", "buzzer"]);
const COLOURS = ["#ff4a3d", "#2fdc48", "#5a6eff", "#ffe12e", "#ff45e1"];

/** @param {Build[]} builds */
export function chosen(builds) {
  const build = builds.find(({ name }) => name === choices().build) ?? builds[0];
  return { build, ...build.variants[EXTRAS.filter((extra) => choices()[extra]).join("+")] };
}

/** @param {Build} build */
export function thumbnail({ places }) {
  const canvas = document.createElement("canvas");
  const size = 112;
  canvas.width = canvas.height = size;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [across, down] = [0, 1].map((axis) => Math.max(...places.map((place) => place[axis])) + 1);
  const pitch = size / Math.max(across, down);
  pen.translate((size - (across - 1) * pitch) / 2, (size - (down - 1) * pitch) / 2);
  places.forEach(([x, y], index) => {
    pen.fillStyle = COLOURS[(index + (index >> 4)) % COLOURS.length];
    pen.beginPath();
    pen.arc(x * pitch, y * pitch, 0.38 * pitch, 0, 2 * Math.PI);
    pen.fill();
  });
  return canvas;
}

/** With the extras that are chosen. @param {Build} build */
export function partsOf(build) {
  const extras = EXTRAS.filter((extra) => choices()[extra]).map((extra) => say(extra));
  const parts = [say(`parts.${build.name}`, { wired: say("wired") })];
  if (extras.length) parts.push(`${say("extras")}: ${extras.join(", ")}`);
  return `${say(`build.${build.name}`)}: ${parts.join(". ")}.`;
}

/** @type {Build[]} */
let offered = [];

function show() {
  const { build, command } = chosen(offered);
  for (const input of dialog("picker").querySelectorAll("input")) {
    const extra = EXTRAS.find((name) => name === input.name);
    input.checked = extra ? choices()[extra] : input.value === build.name;
  }
  byId("parts").textContent = partsOf(build);
  byId("command").textContent = `${command} --language ${document.documentElement.lang}`;
}

/** A brief one has nothing for a terminal. */
export function showPicker({ brief = false } = {}) {
  byId("command").hidden = byId("ini").hidden = brief;
  byId("picked").textContent = say(brief ? "done" : "play");
  const labels = offered.map((build) => {
    const input = document.createElement("input");
    Object.assign(input, { type: "radio", name: "build", value: build.name });
    return element("label", "", input, thumbnail(build), say(`build.${build.name}`));
  });
  byId("choices").replaceChildren(...labels);
  show();
  dialog("picker").showModal();
}

/** @param {Build[]} builds @param {() => void} changed */
export function setUpPicker(builds, changed) {
  offered = builds;
  dialog("picker").onchange = (event) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    choose({ [name]: name === "build" ? value : checked });
    show();
    changed();
  };
  byId("ini").onclick = () => {
    const language = `language = ${document.documentElement.lang}`;
    download("picomind.ini", chosen(builds).ini.replace(/^language = .*/m, language));
  };
}
