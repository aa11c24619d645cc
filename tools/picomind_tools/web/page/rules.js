// "How to play".

import { byId, dialog, element } from "./dom.js";
import { example } from "./pegs.js";
import { say } from "./words.js";

export function showRules() {
  const [aim, ...rest] = say("rules")
    .split("\n")
    .map((words) => element("p", "", words));
  const why = element("p", "", say("example-why"));
  byId("rules-text").replaceChildren(aim, rest[0], example("rules"), why, ...rest.slice(1));
  dialog("rules").showModal();
}
