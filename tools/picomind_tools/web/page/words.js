// The page's own words, which `web/wording.py` takes from the firmware's catalogues.

import { catalogues } from "./wording.js";

export const LANGUAGES = Object.keys(catalogues);
let catalogue = catalogues.en;

/** The stored one, or else the first of the browser's that there is. @param {string} stored */
export function preferredLanguage(stored) {
  const wanted = [stored, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
  return wanted.find((name) => LANGUAGES.includes(name)) ?? LANGUAGES[0];
}

/** Any message; or "" if there is none. @param {string} name @param {Values} values */
export function term(name, values = {}) {
  return (catalogue[name] ?? "").replace(/{(\w+)}/g, (_, key) => `${values[key]}`);
}

/** One of the page's. @param {string} name @param {Values} values */
export function say(name, values = {}) {
  return term(`page.${name}`, values);
}

/** Does something with the words of another. @param {string} language @param {() => void} act */
export function inLanguage(language, act) {
  const own = catalogue;
  catalogue = catalogues[language];
  act();
  catalogue = own;
}

/** @param {string} language */
export function nameOf(language) {
  return catalogues[language]["page.tongue"];
}

/** @param {string} language */
export function setLanguage(language) {
  catalogue = catalogues[language];
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-say]")) {
    each.textContent = say(each.getAttribute("data-say") ?? "");
  }
  for (const each of document.querySelectorAll("[data-label]:not(.led)")) {
    each.setAttribute("aria-label", say(each.getAttribute("data-label") ?? ""));
  }
}
