// Joins the page to the worker, in which the firmware runs.

import { fitField, sendField, stopListening, takeOutput } from "./console.js";
import { setUpDaily, showDaily, today } from "./daily.js";
import { ask, byId, download, notify } from "./dom.js";
import { listen } from "./input.js";
import { drawDisplay, drawLights, layOut } from "./lights.js";
import { showList } from "./lists.js";
import { setUpMenu, showLabels } from "./menu.js";
import { setUpNotes, showNotes } from "./notes.js";
import { setInks } from "./pegs.js";
import { chosen, setUpPicker } from "./picker.js";
import { showRules } from "./rules.js";
import { helpFor, showScreen } from "./screen.js";
import { play, resumeSound } from "./sound.js";
import { catchUp, choices, loadFiles, saveFiles } from "./storage.js";
import { keepOffline } from "./updates.js";
import { lists } from "./wording.js";
import { preferredLanguage, say, setLanguage } from "./words.js";

/** Unlike a notice, it outlasts the next input. @param {string} text */
function fail(text) {
  byId("caption").textContent = text;
  byId("caption").classList.remove("spoken");
  byId("next").textContent = "";
  byId("retry").hidden = false;
}

/** @returns {Promise<Build[]>} */
async function loadBuilds() {
  try {
    const reply = await fetch("builds.json");
    if (!reply.ok) throw new Error(reply.statusText);
    return await reply.json();
  } catch {
    fail(say("failed", { file: "builds.json" }));
    return new Promise(() => {}); // until the player tries again
  }
}

setLanguage(preferredLanguage(choices().language));
byId("caption").textContent = say("starting");
byId("retry").onclick = () => location.reload();
byId("how").onclick = showRules;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.onerror = () => fail(say("failed", { file: "worker.js" }));
/** @type {View | undefined} */
let view;
let gameId = "";
/** What its notes are kept under. */
let gameName = "";
/** Starts that the worker has yet to confirm. Until then, its news is of a device that is gone. */
let starting = 0;
const builds = await loadBuilds();

/** Power-on, with the stored files. */
function start() {
  const language = preferredLanguage(choices().language);
  const { build, settings } = chosen(builds);
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
  setLanguage(language);
  showLabels();
  layOut(build, choices());
  const device = {
    settings: `${settings}\nlanguage = ${language}`,
    seed,
    lists,
    today: today(),
    files: loadFiles(),
  };
  starting++;
  worker.postMessage(["start", JSON.stringify(device)]);
}

function restart() {
  catchUp();
  start();
}

/** Tabs share one device, so a tab first goes on from where another has got to. */
function follow() {
  if (!document.hidden && catchUp()) start();
}

/** @type {Send} */
function send(...message) {
  follow();
  resumeSound();
  if (message[0] !== "button" || message[2]) {
    notify("");
    stopListening();
  }
  worker.postMessage(message);
}

/** Whether the player agrees to what it costs, if anything. @param {string} question */
async function mayLeave(question) {
  const cost = view?.costs.leave;
  return !cost || ask(`${question} ${cost}`, say("leave"), say("stay"));
}

/** @param {string} id */
async function openLink(id) {
  const beginner = view?.screen === "lesson";
  if (!(await mayLeave(say("link-ask")))) return;
  send("leave_for", `/new ${id}`);
  if (beginner) showRules();
}

/** The address then loses its ID, so that a reload goes on with whatever is being played. */
function takeLink() {
  const address = new URL(location.href);
  const id = address.searchParams.get("id");
  if (id === null) return;
  worker.postMessage(["open_id", id.slice(0, 100).toWellFormed()]);
  address.searchParams.delete("id");
  history.replaceState(null, "", address);
}

/** @param {NonNullable<News["judged"]>} judged */
async function loadProgress({ files, fault }) {
  if (fault) return notify(say(`load-${fault}`));
  if (!(await ask(say("load-ask"), say("replace"), say("cancel")))) return;
  notify(say("loaded"));
  saveFiles(files);
  start();
}

/** @param {View} newest */
function showView(newest) {
  if (newest.screen !== view?.screen && view?.choices.length) window.scrollTo(0, 0);
  view = newest;
  document.body.dataset.screen = view.screen;
  document.body.classList.toggle("words", view.words && !view.choices.length);
  if (view.screen === "home") worker.postMessage(["today", today()]);
  showScreen(view);
  fitField(view);
}

worker.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
  if (news.failure) return fail(say("stopped", { reason: news.failure }));
  if (news.started) starting--;
  if (starting) return;
  if (news.files && catchUp()) return start(); // the other tab's save stays
  if (news.notice) notify(news.notice);
  if (news.files) saveFiles(news.files);
  if (news.inks) setInks(news.inks);
  if (news.daily) showDaily(news.daily);
  if (news.view) showView(news.view);
  else if (news.daily && view) showList(view);
  if (news.lights) drawLights(news.lights);
  if (news.display) drawDisplay(news.display);
  if (news.id !== undefined) gameId = news.id;
  gameName = news.game ?? gameName;
  if (view && (news.view || news.game)) showNotes(view, gameName);
  if (news.output) takeOutput(news.output, news.answers ?? []);
  if (news.link) openLink(news.link);
  if (news.judged) loadProgress(news.judged);
  if (news.script) download("picomind-script.txt", news.script);
  if (news.started) takeLink();
  if (news.started) keepOffline();
  news.sounds?.forEach(play);
};

byId("home").onclick = () => {
  if (view?.screen !== "home") send("press", "back", true); // which would lead away from there
};
byId("hint").onclick = () => {
  if (byId("hint").dataset.offers === "hint") send("type", "/hint");
  else if (view) notify(helpFor(view));
};
byId("why").onclick = () => send("type", "/why");
byId("resign").onclick = async () => {
  const question = `${say("resign-ask")} ${view?.costs.resign ?? ""}`.trim();
  if (await ask(question, say("resign"), say("stay"))) send("type", "/resign");
};
byId("undo").onclick = () => send("type", "/undo");
byId("confess").onclick = () => send("press", "ok", true);
byId("list").onclick = async ({ target }) => {
  if (/** @type {Element} */ (target).closest("#daily")) return send("daily", today());
  const letters = /** @type {Element} */ (target)
    .closest("[data-letters]")
    ?.getAttribute("data-letters");
  if (letters && (await mayLeave(say("leave-ask")))) send("play_words", Number(letters));
};
byId("console").onsubmit = (event) => {
  event.preventDefault();
  if (!sendField(send)) send("press", "ok", false);
};
byId("notice").onclick = () => notify("");
window.onstorage = follow;
document.onvisibilitychange = () => {
  follow();
  worker.postMessage(["visible", !document.hidden]);
};

listen(send, () => sendField(send));
setUpNotes();
setUpDaily(send);
setUpPicker(builds, restart);
setUpMenu({ send, restart, gameId: () => gameId, builds });
start();
worker.postMessage(["visible", !document.hidden]);
