// Joins the page to the worker, in which the firmware runs.

import { byId, download, notify } from "./dom.js";
import { listen } from "./input.js";
import { drawDisplay, drawLights, drawPalette, layOut } from "./lights.js";
import { chosen, setUpPicker } from "./picker.js";
import { play, setSound } from "./sound.js";
import { catchUp, loadChoices, loadFiles, saveChoices, saveFiles } from "./storage.js";

const LOG_CHARACTERS = 8000;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.onerror = () => notify("The handheld could not load. Check the connection, and reload.");
/** @type {Build[]} */
const builds = await (await fetch("builds.json")).json();
const choices = loadChoices();
const line = /** @type {HTMLInputElement} */ (byId("line"));
let gameId = "";
let answerLines = 0;

/** Power-on, with the stored files. @param {string | null} id */
function start(id = null) {
  const { build, settings } = chosen(builds, choices);
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
  layOut(build, choices);
  worker.postMessage([
    "start",
    JSON.stringify({ settings, seed, files: loadFiles() }),
    id ?? false,
  ]);
}

/** Tabs share one device, so a tab first goes on from where another has got to. */
function follow() {
  if (!document.hidden && catchUp()) start();
}

function dismiss() {
  answerLines = 0;
  notify("");
  byId("log").classList.remove("long");
}

/** @type {Send} */
function send(...message) {
  follow();
  if (message[2] !== false || message[0] !== "button") {
    dismiss();
  }
  worker.postMessage(message);
}

function showLabels() {
  byId("labels").ariaPressed = `${choices.labels}`;
  byId("case").classList.toggle(
    "labelled",
    choices.labels || document.body.classList.contains("words"),
  );
}

/** @param {View} view */
function showView(view) {
  document.body.dataset.screen = view.screen;
  document.body.classList.toggle("words", view.words);
  showLabels();
  drawPalette(view.palette, view.answering);
  line.type = view.hides_typing ? "password" : "text";
  const rows = view.rows.map((row) => row.spoken).join("; ");
  byId("rows").textContent = rows && `Rows so far: ${rows}`;
  const keys = view.keys.map(([buttons, use]) => `${buttons.join(", ")}: ${use}`);
  byId("keys").textContent = view.asleep ? "Asleep. Press any button." : keys.join(" · ");
}

/** @param {string} text */
function log(text) {
  const output = byId("log");
  output.textContent = (output.textContent + text).slice(-LOG_CHARACTERS);
  // On a phone the log is out of sight, unless a typed line has a long answer.
  answerLines += text.split("\n").length - 1;
  if (answerLines > 3 && document.activeElement === line) output.classList.add("long");
  output.scrollTop = output.scrollHeight;
}

worker.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
  if (news.files && catchUp()) return start(); // the other tab's save stays
  if (news.notice) notify(news.notice);
  if (news.files) saveFiles(news.files);
  if (news.view) showView(news.view);
  if (news.lights) drawLights(news.lights);
  if (news.display) drawDisplay(news.display);
  if (news.caption) {
    byId("caption").textContent = news.caption;
    gameId = news.id ?? "";
  }
  if (news.output) log(news.output);
  if (news.script) download("picomind-script.txt", news.script);
  news.sounds?.forEach(play);
};

async function copyLink() {
  if (!gameId) return notify("A friend's code has no link until its game is over.");
  const link = new URL(`?id=${gameId}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    notify(`Copied ${link}`);
  } catch {
    notify(`Copy this link: ${link}`);
  }
}

byId("link").onclick = copyLink;
byId("script").onclick = () => send("script");
byId("home").onclick = () => send("press", "back", true);
byId("hint").onclick = () => send("press", "ok", true);
byId("labels").onclick = () => {
  choices.labels = !choices.labels;
  saveChoices(choices);
  showLabels();
};
byId("sound").onclick = () => {
  const on = byId("sound").ariaPressed !== "true";
  byId("sound").ariaPressed = `${on}`;
  setSound(on);
  if (on && !choices.buzzer) notify("This build has no buzzer. Add one under Builds.");
};
// After a click, and after Home or Hint, Enter is the device's `ok` again.
byId("desk").onclick = ({ target, detail }) => {
  if (target instanceof HTMLButtonElement && (detail || target.closest("#console"))) target.blur();
};
byId("console").onsubmit = (event) => {
  event.preventDefault();
  if (line.type === "text") log(`> ${line.value}\n`);
  send("type", line.value.toWellFormed());
  line.value = "";
};
byId("notice").onclick = byId("log").onclick = byId("caption").onclick = dismiss;
window.onstorage = follow;
document.onvisibilitychange = () => {
  follow();
  worker.postMessage(["visible", !document.hidden]);
};

listen(send);
setUpPicker(builds, choices, () => {
  saveChoices(choices);
  catchUp();
  start();
});
const address = new URL(location.href);
start(address.searchParams.get("id")?.slice(0, 100));
worker.postMessage(["visible", !document.hidden]);
// A reload then goes on with whatever is being played.
address.searchParams.delete("id");
history.replaceState(null, "", address);
navigator.serviceWorker?.register("offline.js").catch(() => {});
