// Today's puzzle: its button at Home, and its result. `game/modes/daily.py` keeps the streak.

import { byId, copy, element } from "./dom.js";
import { starsOf } from "./pegs.js";
import { say } from "./words.js";

/** @type {Daily | undefined} */
let daily;

/** The player's own date, and not that of Greenwich. */
export function today() {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** @param {Daily} standing */
function summary({ stars, streak }) {
  const result = stars === null ? "" : starsOf(stars);
  return [result, streak ? say("daily-streak", { count: streak }) : ""].join(" ").trim();
}

export function dailyButton() {
  const about = (daily && summary(daily)) || say("daily-about");
  const button = element("button", "", element("span", "", say("daily")));
  button.append(element("small", "", about));
  button.id = "daily";
  return button;
}

/** @param {Daily} standing */
export function showDaily(standing) {
  daily = standing;
  const { date, grade, open, stars } = standing;
  byId("today").hidden = !open;
  byId("today-text").textContent = `${say("daily-title", { date, grade })} ${summary(standing)}`;
  byId("share").hidden = stars === null;
}

/** @param {Send} send */
export function setUpDaily(send) {
  byId("return").onclick = () => send("daily", "off");
  byId("share").onclick = () => {
    const address = new URL(".", location.href).href;
    const text = `picomind: ${byId("today-text").textContent}\n${address}`;
    copy(text, say("daily-copied", { text }), say("daily-copy", { text }));
  };
}
