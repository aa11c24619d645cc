// "Put it on a Pico": choose, hold BOOTSEL, drag the file.

import { byId, download, element, notify } from "../dom.js";
import { chosen, partsOf, showPicker, thumbnail } from "../picker.js";
import { say } from "../words.js";
import { showCard } from "./card.js";
import { Gift } from "./gift.js";
import { boardPicture, dragPicture, holdPicture } from "./pictures.js";
import { button, showSheet } from "./sheet.js";

/** @param {Board} board */
const fileFor = ({ id }) => `picomind-${id}.uf2`;

/** @param {Order} order @returns {Promise<Made>} */
function make(order) {
  const worker = new Worker(new URL("maker.js", import.meta.url), { type: "module" });
  return new Promise((made) => {
    worker.onmessage = ({ data }) => made(data);
    worker.onerror = () => made({ fault: "failed", detail: "maker.js" });
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

/** @param {string} name @param {Values} values */
function paragraph(name, values = {}) {
  return element("p", "", say(name, values));
}

class Install {
  #index;
  #builds;
  /** Until one is chosen, no file can be made for the wrong one. @type {Board | undefined} */
  #board;
  #gift = new Gift();
  #build = element("div", "build");
  #getting = element("div", "getting");
  #news = element("p", "news");
  #steps = element("div", "");

  /** @param {Boards} index @param {Build[]} builds */
  constructor(index, builds) {
    this.#index = index;
    this.#builds = builds;
    this.#news.role = "alert";
  }

  show() {
    const boards = element(
      "fieldset",
      "boards",
      ...this.#index.boards.map((each) => this.#choice(each)),
    );
    boards.ariaLabel = say("put-board");
    this.#showBuild();
    this.#showBoard();
    showSheet(
      "install",
      say("put"),
      [
        paragraph("put-about"),
        element("h3", "", say("put-choose")),
        this.#build,
        paragraph("put-board"),
        boards,
        this.#gift.element,
        this.#getting,
        this.#news,
        this.#steps,
      ],
      button(say("card"), () => showCard(this.#builds, this.#gift.forCard)),
    );
  }

  /** @param {Board} board */
  #choice(board) {
    const input = document.createElement("input");
    Object.assign(input, { type: "radio", name: "board", value: board.id });
    input.onchange = () => {
      this.#board = board;
      this.#showBoard();
    };
    return element("label", "", input, boardPicture(board), board.name);
  }

  #showBuild() {
    const { build } = chosen(this.#builds);
    const change = button(say("put-change"), () => {
      showPicker({ brief: true });
      byId("picker").addEventListener("close", () => this.#showBuild(), { once: true });
    });
    this.#build.replaceChildren(thumbnail(build), element("p", "", partsOf(build)), change);
    this.#gift.suit(build);
    this.#news.textContent = "";
  }

  #showBoard() {
    const board = this.#board ?? this.#index.boards[0];
    const offered = !this.#board || `${board.id}.uf2` in this.#index.files;
    const get = button(say("put-get"), () => this.#download());
    this.#getting.replaceChildren(...(offered ? [get] : this.#askForImage(board)));
    this.#news.textContent = "";
    this.#steps.replaceChildren(
      element("h3", "", say("put-hold")),
      holdPicture(board),
      paragraph("put-hold-how", { drive: board.drive }),
      element("h3", "", say("put-drag")),
      element("p", "warning", say("put-warning")),
      dragPicture(board, fileFor(board)),
      paragraph("put-drag-how", { drive: board.drive, file: fileFor(board) }),
    );
  }

  /** @param {Board} board */
  #askForImage({ name, address }) {
    const link = element("a", "", say("put-link", { board: name }));
    Object.assign(link, { href: address, target: "_blank" });
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    input.onchange = () => {
      const image = input.files?.[0];
      input.value = "";
      if (image) this.#download(image);
    };
    return [paragraph("put-lacks"), link, input, button(say("put-give"), () => input.click())];
  }

  /** @param {File} [image] */
  async #download(image) {
    const board = this.#board;
    this.#news.textContent = say(board ? "put-making" : "put-board-first");
    this.#news.classList.remove("good");
    if (!board) return;
    const { build, lines } = chosen(this.#builds);
    this.#getting.inert = true;
    const order = { index: this.#index, board: board.id, lines: [...lines, ...this.#gift.lines()] };
    const { uf2, fault, detail = "" } = await make({ ...order, image });
    this.#getting.inert = false;
    const values = { board: board.name, build: say(`build.${build.name}`), detail };
    const file = uf2 ? fileFor(board) : (image?.name ?? "");
    if (uf2) download(file, uf2);
    this.#news.classList.toggle("good", Boolean(uf2));
    this.#news.textContent = say(uf2 ? "put-made" : `put-fault-${fault}`, { ...values, file });
    this.#news.scrollIntoView({ block: "center" });
  }
}

/** @param {Build[]} builds */
export async function showInstall(builds) {
  notify(say("put-preparing"));
  /** @type {Boards | undefined} */
  const index = await fetch(new URL("boards.json", import.meta.url), { cache: "no-cache" })
    .then((reply) => reply.json())
    .catch(() => undefined);
  if (!index?.boards.length) return notify(say(index ? "put-left-out" : "no-network"));
  notify("");
  new Install(index, builds).show();
}
