// Joins the page to the worker, in which the firmware runs.

import { chosen } from "./builds.js";
import { setUpConsole, takeOutput } from "./console.js";
import { ask, byId, download, inDialog, notify } from "./dom.js";
import { drawLines, drawOled } from "./handheld/display.js";
import { listenToButtons } from "./handheld/input.js";
import { drawLights, layOut, showHandheld } from "./handheld/lights.js";
import { setUpHistory, showInHistory } from "./history.js";
import { setUpMenu, showLabels } from "./menu.js";
import { setInks } from "./pegs.js";
import { listenToKeys } from "./play/keyboard.js";
import { forgetNotesOnAFriend } from "./play/notes.js";
import { setUpPlay, showPlay } from "./play/play.js";
import { showRules } from "./rules.js";
import { play, resumeSound } from "./sound.js";
import {
  askToKeep,
  catchUp,
  choices,
  choose,
  loadFiles,
  notedGames,
  saveFiles,
} from "./storage.js";
import { keepOffline } from "./updates.js";
import { preferredLanguage, say, setLanguage } from "./words.js";

/** @type {Worker} */
let worker;
/** @type {Build[]} */
let builds;
/** @type {State | undefined} */
let state;
/** Starts that the worker has yet to confirm. Until then, its news is of a device that is gone. */
let starting = 0;
let asHandheld = choices().view === "handheld";

/** @param {string} text */
function fail(text) {
  byId("starting").textContent = text;
  byId("waiting").hidden = byId("retry").hidden = false;
  byId("play").hidden = byId("handheld").hidden = true;
}

/** The player's own date, and not that of Greenwich. */
function today() {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

function watch() {
  byId("view").textContent = say(asHandheld ? "play" : "handheld");
  worker.postMessage(["watch", asHandheld]);
}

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
    today: today(),
    files: loadFiles(),
  };
  starting++;
  worker.postMessage(["start", JSON.stringify(device)]);
  worker.postMessage(["noted", notedGames()]);
  watch();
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
  if (!builds) return;
  follow();
  resumeSound();
  if (message[0] !== "button" || message[2]) notify("");
  worker.postMessage(message);
}

/** The address then loses it, so that a reload goes on with whatever is being played. */
function takeLink() {
  const address = new URL(location.href);
  for (const name of ["id", "day"]) {
    const text = address.searchParams.get(name);
    if (text !== null) worker.postMessage([`open_${name}`, text.slice(0, 100).toWellFormed()]);
    address.searchParams.delete(name);
  }
  history.replaceState(history.state, "", address);
}

/** @param {NonNullable<News["link"]>} link */
async function askAboutLink({ id, cost }) {
  if (await ask(`${say("link-ask")} ${cost}`, say("leave"), say("stay"))) send("follow", id);
}

/** @param {NonNullable<News["judged"]>} judged */
async function loadProgress({ files, fault }) {
  if (fault) return notify(say(`load-${fault}`));
  if (!(await ask(say("load-ask"), say("replace"), say("cancel")))) return;
  notify(say("loaded"));
  saveFiles(files);
  start();
}

/** @param {State} newest */
function show(newest) {
  state = newest;
  document.body.dataset.screen = state.screen;
  byId("stage").ariaBusy = `${state.answering}`;
  byId("waiting").hidden = true;
  byId("play").hidden = !state.play;
  byId("handheld").hidden = Boolean(state.play);
  if (state.screen === "home") worker.postMessage(["today", today()]);
  if (state.screen === "hide") forgetNotesOnAFriend();
  if (state.earned) askToKeep();
  setInks(state.colour_blind);
  showInHistory(state.listing);
  if (state.play) showPlay(state, state.play);
  else showHandheld(state);
}

/** @param {MessageEvent<News>} message */
function takeNews({ data: news }) {
  if (news.failure) return fail(say("stopped", { reason: news.failure }));
  if (news.started) starting--;
  if (starting) return;
  if (news.files && catchUp()) return start(); // the other tab's save stays
  if (news.notice) notify(news.notice);
  if (news.files) saveFiles(news.files);
  if (news.state) show(news.state);
  if (news.lights) drawLights(news.lights);
  if (news.display) drawOled(news.display);
  if (news.lines) drawLines(news.lines);
  if (news.output) takeOutput(news.output);
  if (news.link) askAboutLink(news.link);
  if (news.greet) showRules();
  if (news.judged) loadProgress(news.judged);
  if (news.script) download("picomind-script.txt", news.script);
  if (news.started) takeLink();
  if (news.started) keepOffline();
  news.sounds?.forEach(play);
}

/** @param {boolean} asGift */
async function offerBuilds(asGift) {
  const gift = await import("./gift/gift.js").catch(() => notify(say("no-network")));
  gift?.showGift(builds, restart, asGift);
}

function setUp() {
  byId("home").onclick = () => send("tap", "home", "");
  byId("view").onclick = () => {
    asHandheld = !asHandheld;
    choose({ view: asHandheld ? "handheld" : "play" });
    watch();
  };
  byId("pick").onclick = () => offerBuilds(false);
  byId("give").onclick = () => offerBuilds(true);
  window.onstorage = () => {
    follow();
    worker.postMessage(["noted", notedGames()]);
    if (state) show(state);
  };
  document.onvisibilitychange = () => {
    follow();
    worker.postMessage(["visible", !document.hidden]);
  };
  // So that Enter is the game's again, and does not press what was last clicked.
  const letGo = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  document
    .querySelector("header")
    ?.addEventListener("click", (event) => event.detail && !inDialog() && letGo());
  document.addEventListener("close", () => inDialog() || letGo(), { capture: true });
  setUpPlay(send);
  listenToKeys();
  listenToButtons(send);
  setUpHistory(() => send("tap", "back", ""));
  setUpConsole(send);
  setUpMenu({ send, restart, gameId: () => state?.id ?? "" });
}

/** @param {Worker} started @param {Promise<unknown>} broken */
export async function main(started, broken) {
  worker = started;
  worker.onmessage = takeNews;
  setLanguage(preferredLanguage(choices().language));
  byId("starting").textContent = say("starting");
  byId("retry").onclick = () => location.reload();
  byId("how").onclick = showRules;
  byId("notice").onclick = () => notify("");
  broken.then(() => fail(say("failed", { file: "worker.js" })));
  try {
    builds = await (await fetch("builds.json")).json();
  } catch {
    return fail(say("failed", { file: "builds.json" }));
  }
  setUp();
  start();
  worker.postMessage(["visible", !document.hidden]);
}
