// The third step: the file, and how it gets onto the Pico.

import { download, element } from "../dom.js";
import { choices, choose } from "../storage.js";
import { say } from "../words.js";
import { dragPicture, holdPicture, seatPicture } from "./pictures.js";
import { button } from "./sheet.js";

/** @param {Gift} gift */
const fileFor = ({ build }) => `picomind-${build.name}.uf2`;

/** @param {Order} order @returns {Promise<Made>} */
function make(order) {
  const worker = new Worker(new URL("maker.js", import.meta.url), { type: "module" });
  return new Promise((made) => {
    worker.onmessage = ({ data }) => made(data);
    worker.onerror = () => made({ fault: "failed", detail: "maker.js" });
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

/** What the site has for boards; or the name of what is wrong. @returns {Promise<Boards | string>} */
export async function fetchIndex() {
  const index = await fetch("pico/boards.json", { cache: "no-cache" })
    .then((reply) => reply.json())
    .catch(() => undefined);
  return index?.images ? index : index ? "put-left-out" : "no-network";
}

/** Return what to tell. @param {Gift} gift @param {Boards} index @param {File[]} images */
export async function getFile(gift, index, images) {
  const { uf2, boards = [], fault, detail = "" } = await make({ index, images, lines: gift.lines });
  if (!uf2) return say(`put-fault-${fault}`, { file: detail, detail });
  download(fileFor(gift), uf2);
  choose({ made: JSON.stringify(gift.lines) });
  return say("put-made", { file: fileFor(gift), boards: boards.join(", ") });
}

/** Whether the last file was made with other choices. @param {Gift} gift */
export function isOutdated(gift) {
  return ![JSON.stringify(gift.lines), ""].includes(choices().made);
}

/** @param {string} name @param {Values} values */
const paragraph = (name, values = {}) => element("p", "", say(name, values));

/** @param {string} name */
const heading = (name) => element("h3", "", say(name));

/** @param {Boards} index */
function imageLinks(index) {
  const links = Object.entries(index.addresses).map(([board, href]) => {
    const link = element("a", "", say("put-link", { board }));
    return Object.assign(link, { href, target: "_blank" });
  });
  return [paragraph("put-lacks"), ...links];
}

/** @param {Gift} gift */
function forATerminal({ lines }) {
  const text = lines.map((line) => `${line.join(" = ")}\n`).join("");
  return element(
    "details",
    "",
    element("summary", "", say("terminal")),
    button(say("ini"), () => download("picomind.ini", text)),
    element("p", "", element("code", "", "picomind flash --settings picomind.ini")),
  );
}

/** @param {Gift} gift @param {Boards | string} index */
export function fileStep(gift, index) {
  const { build } = gift;
  const lacking = typeof index !== "string" && !index.images.length;
  const dark = say("put-dark-how", { kit: say(`build.${build.name}`) }).split("\n");
  return [
    paragraph("put-about"),
    heading("put-first"),
    ...(lacking ? imageLinks(index) : [paragraph("put-first-how")]),
    ...(build.soldered
      ? [heading("put-wire"), paragraph("put-wire-how")]
      : [heading("put-seat"), seatPicture(), paragraph("put-seat-how")]),
    heading("put-hold"),
    holdPicture(),
    paragraph("put-hold-how"),
    heading("put-drag"),
    dragPicture(),
    paragraph("put-drag-how", { file: fileFor(gift) }),
    paragraph("put-warning"),
    heading("put-dark"),
    element("ul", "", ...dark.map((words) => element("li", "", words))),
    forATerminal(gift),
  ];
}
