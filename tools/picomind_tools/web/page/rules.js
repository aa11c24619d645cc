// "How to play".

import { byId, dialog, element } from "./dom.js";
import { light, marksOf, pegsOf } from "./pegs.js";
import { example } from "./wording.js";
import { say } from "./words.js";

export function showRules() {
  const paragraphs = say("rules").split("\n");
  byId("rules-text").replaceChildren(...paragraphs.map((words) => element("p", "", words)));
  const lines = {
    secret: pegsOf(example.secret),
    guess: pegsOf(example.guess),
    clue: marksOf(example).map(light),
  };
  byId("example").replaceChildren(
    ...Object.entries(lines).flatMap(([name, shown]) => [
      element("dt", "", say(`example-${name}`)),
      element("dd", "code", ...shown),
    ]),
  );
  dialog("rules").showModal();
  dialog("rules").scrollTop = 0;
}
