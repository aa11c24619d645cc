// Saves the player's progress to a file, and reads it back.
//
//   {"picomind": "progress", "format": 1, "files": {"picomind-0.sav": "<hex>", ...}}

import { download } from "./dom.js";
import { soundFiles } from "./storage.js";

const FORMAT = 1;
const MOST_BYTES = 64 * 1024;

/** @param {Files} files */
export function saveProgress(files) {
  const saves = Object.entries(files).filter(([name]) => /\.(sav|json)$/.test(name));
  const progress = { picomind: "progress", format: FORMAT, files: Object.fromEntries(saves) };
  download("picomind-progress.json", JSON.stringify(progress));
}

/** Its files, which the firmware has still to judge; or the name of its fault. @param {File} file */
export async function readProgress(file) {
  if (file.size > MOST_BYTES) return "large";
  const text = await new Promise((read) => {
    const reader = new FileReader(); // which, unlike `file.text`, follows a byte-order mark
    reader.onloadend = () => read(reader.result);
    reader.readAsText(file);
  });
  try {
    const { picomind, format, files } = JSON.parse(text);
    if (picomind !== "progress") return "foreign";
    if (format > FORMAT) return "newer";
    const sound = soundFiles(files);
    const whole = format === FORMAT && Object.keys(sound).length === Object.keys(files).length;
    return whole ? sound : "damaged";
  } catch {
    return /"picomind":\s*"progress"/.test(text) ? "damaged" : "foreign";
  }
}
