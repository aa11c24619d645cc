// "More": the language, and all that a beginner does not need.

import { toggleConsole } from "./console.js";
import { byId, copy, dialog, notify } from "./dom.js";
import { readProgress, saveProgress } from "./progress.js";
import { setSound } from "./sound.js";
import { choices, choose, loadFiles } from "./storage.js";
import { LANGUAGES, nameOf, say } from "./words.js";

/** @param {string} gameId */
function copyLink(gameId) {
  if (!gameId) return notify(say("no-link"));
  const link = new URL(`?id=${gameId}`, location.href).href;
  return copy(link, say("copied", { link }), say("copy", { link }));
}

export function showLabels() {
  byId("labels").ariaPressed = `${choices().labels}`;
  document.body.classList.toggle("labelled", choices().labels);
}

function toggleSound() {
  const on = byId("sound").ariaPressed !== "true";
  byId("sound").ariaPressed = `${on}`;
  setSound(on);
}

/** @param {{send: Send, restart: () => void, gameId: () => string}} device */
export function setUpMenu({ send, restart, gameId }) {
  const menu = dialog("menu");
  const language = /** @type {HTMLSelectElement} */ (byId("language"));
  const file = /** @type {HTMLInputElement} */ (byId("file"));
  language.append(...LANGUAGES.map((name) => new Option(nameOf(name), name)));
  language.onchange = () => {
    choose({ language: language.value });
    restart();
  };
  file.onchange = async () => {
    const files = file.files?.[0] && (await readProgress(file.files[0]));
    file.value = "";
    if (typeof files === "string") notify(say(`load-${files}`));
    else if (files) send("judge", JSON.stringify(files));
  };
  const actions = {
    sound: toggleSound,
    labels: () => {
      choose({ labels: byId("labels").ariaPressed !== "true" });
      showLabels();
    },
    link: () => copyLink(gameId()),
    save: () => saveProgress(loadFiles()),
    load: () => file.click(),
    typing: toggleConsole,
    script: () => send("script"),
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id).onclick = () => {
      menu.close();
      act();
    };
  }
  byId("more").onclick = () => {
    language.value = document.documentElement.lang;
    byId("labels").hidden = byId("handheld").hidden;
    menu.showModal();
  };
}
