// The first step: which kit, and with which parts.

import { chosen, EXTRAS, extrasOf } from "../builds.js";
import { element } from "../dom.js";
import { choices } from "../storage.js";
import { say } from "../words.js";
import { kitPicture } from "./pictures.js";
import { option } from "./sheet.js";

/** With the extras that are chosen. @param {Build} build */
export function partsOf(build) {
  const parts = [
    say(`parts.${build.name}`, { wired: say("wired") }),
    ...extrasOf(build).map((extra) => say(extra)),
  ];
  return `${say(`build.${build.name}`)}: ${parts.join("; ")}.`;
}

/** @param {Build[]} builds @param {boolean} soldered */
function group(builds, soldered) {
  const kits = builds
    .filter((build) => build.soldered === soldered)
    .map((build) => {
      const ticked = choices().build === build.name;
      return option(
        "radio",
        "build",
        build.name,
        ticked,
        kitPicture(build),
        say(`build.${build.name}`),
      );
    });
  const name = element("legend", "", say(soldered ? "soldered" : "unsoldered"));
  return element("fieldset", "kits", name, ...kits);
}

/** @param {Build[]} builds */
export function kitStep(builds) {
  const { build } = chosen(builds);
  const extras = EXTRAS.filter((extra) => extra in build.variants).map((extra) =>
    option("checkbox", extra, "", choices()[extra], say(extra)),
  );
  const parts = element("fieldset", "", element("legend", "", say("extras")), ...extras);
  parts.hidden = !choices().build || !extras.length;
  const about = element("p", "", say("kit-about"));
  return [
    about,
    group(builds, false),
    group(builds, true),
    parts,
    element("p", "", say("untried")),
  ];
}
