// The build that has been chosen.

import { choices } from "./storage.js";

export const EXTRAS = /** @type {const} */ (["display", "buzzer"]);

/** @param {Build} build */
export function extrasOf(build) {
  return EXTRAS.filter((extra) => choices()[extra] && extra in build.variants);
}

/** @param {Build[]} builds */
export function chosen(builds) {
  const build = builds.find(({ name }) => name === choices().build) ?? builds[0];
  return { build, ...build.variants[extrasOf(build).join("+")] };
}
