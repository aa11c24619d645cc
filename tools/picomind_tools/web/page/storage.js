// The device's files and the page's choices, in the browser's storage.
//
//   "picomind 1 files <folder>"     {"picomind-0.sav": "<hex>", ...}
//   "picomind 1 choices <folder>"   {"build": "panel", "language": "fr", "display": false, ...}
//   "picomind 1 notes <folder>"     [["<game ID>", ["2 red", ...]], ...], the latest game first

import { notify } from "./dom.js";
import { say } from "./words.js";

const folder = new URL(".", location.href).pathname;
const FILES = `picomind 1 files ${folder}`;
const CHOICES = `picomind 1 choices ${folder}`;
const NOTES = `picomind 1 notes ${folder}`;
const MOST_NOTED_GAMES = 8;

/** The files as they were when this tab last read or wrote them. */
let known = read(FILES);
let files = soundFiles(parsed(known));
let failing = false;
let askedToKeep = false;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}

/** The firmware checks what is in them. @param {object} stored @returns {Files} */
export function soundFiles(stored) {
  const pairs = Object.entries(stored);
  return Object.fromEntries(
    pairs.filter(([name, digits]) => /^[\w.-]+$/.test(name) && digits?.match?.(/^([0-9a-f]{2})*$/)),
  );
}

/** Take up what another tab has saved, and return whether there was any. */
export function catchUp() {
  const now = read(FILES);
  if (now === known || now === null) return false;
  known = now;
  files = soundFiles(parsed(now));
  return true;
}

export const loadFiles = () => files;

/** @param {Files} newest */
export function saveFiles(newest) {
  files = newest;
  const text = JSON.stringify(newest);
  const saved = write(FILES, text);
  if (saved) known = text;
  else if (!failing) notify(say("blocked"));
  failing = !saved;
}

/** Some browsers ask the player, so this waits until there is progress to keep. */
export function askToKeep() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/** Those that could not be stored hold until the page is closed. @type {Partial<Choices>} */
let unstored = {};

/** Read anew each time, as another tab may have made some. @returns {Choices} */
export function choices() {
  const usual = { view: "", build: "", language: "", display: false, buzzer: false, labels: false };
  const gift = { first: "", tongue: "", coach: false, locked: false, made: "" };
  return { ...usual, ...gift, ...parsed(read(CHOICES)), ...unstored };
}

/** @param {Partial<Choices>} changes */
export function choose(changes) {
  const stored = write(CHOICES, JSON.stringify({ ...choices(), ...changes }));
  unstored = stored ? {} : { ...unstored, ...changes };
}

/** Likewise. @type {[string, string[]][] | null} */
let unstoredNotes = null;

/** @returns {[string, string[]][]} */
function allNotes() {
  const stored = Object.values(parsed(read(NOTES)));
  return unstoredNotes ?? stored.filter((pair) => Array.isArray(pair?.[1]));
}

/** Their names, parted by spaces. */
export function notedGames() {
  return allNotes()
    .map(([name]) => name)
    .join(" ");
}

/** Each is a place, from 1, and a colour. @param {string} game */
export function loadNotes(game) {
  return allNotes().find(([name]) => name === game)?.[1] ?? [];
}

/** @param {string} game @param {string[]} crossed */
export function saveNotes(game, crossed) {
  const notes = allNotes().filter(([name]) => name !== game);
  if (crossed.length) notes.unshift([game, crossed]);
  unstoredNotes = write(NOTES, JSON.stringify(notes.slice(0, MOST_NOTED_GAMES))) ? null : notes;
}
