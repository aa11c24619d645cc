// "Put it on a Pico": choose, hold BOOTSEL, drag the file.

import { byId, download, element, notify } from "../dom.js";
import { chosen, partsOf, showPicker, thumbnail } from "../picker.js";
import { say } from "../words.js";
import { showCard } from "./card.js";
import { Gift } from "./gift.js";
import { dragPicture, holdPicture } from "./pictures.js";
import { button, showSheet } from "./sheet.js";

/** @param {Build} build */
const fileFor = ({ name }) => `picomind-${name}.uf2`;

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
    const get = button(say("put-get"), () => this.#download([]));
    this.#getting.append(...(this.#index.images.length ? [get] : this.#askForImages()));
    this.#showBuild();
    showSheet(
      "install",
      say("put"),
      [
        paragraph("put-about"),
        element("h3", "", say("put-choose")),
        this.#build,
        this.#gift.element,
        this.#getting,
        this.#news,
        this.#steps,
      ],
      button(say("card"), () => showCard(this.#builds, this.#gift.forCard)),
    );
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
    this.#steps.replaceChildren(
      element("h3", "", say("put-hold")),
      holdPicture(),
      paragraph("put-hold-how"),
      element("h3", "", say("put-drag")),
      element("p", "warning", say("put-warning")),
      dragPicture(),
      paragraph("put-drag-how", { file: fileFor(build) }),
    );
  }

  #askForImages() {
    const links = Object.entries(this.#index.addresses).map(([board, href]) =>
      Object.assign(element("a", "", say("put-link", { board })), { href, target: "_blank" }),
    );
    const input = document.createElement("input");
    Object.assign(input, { type: "file", multiple: true, hidden: true });
    input.onchange = () => {
      const images = [...(input.files ?? [])];
      input.value = "";
      if (images.length) this.#download(images);
    };
    return [paragraph("put-lacks"), ...links, input, button(say("put-give"), () => input.click())];
  }

  /** @param {File[]} images */
  async #download(images) {
    this.#news.textContent = say("put-making");
    this.#news.classList.remove("good");
    const { build, lines } = chosen(this.#builds);
    this.#getting.inert = true;
    const order = { index: this.#index, images, lines: [...lines, ...this.#gift.lines()] };
    const { uf2, boards = [], fault, detail = "" } = await make(order);
    this.#getting.inert = false;
    if (uf2) download(fileFor(build), uf2);
    this.#news.classList.toggle("good", Boolean(uf2));
    this.#news.textContent = uf2
      ? say("put-made", { file: fileFor(build), boards: boards.join(", ") })
      : say(`put-fault-${fault}`, { file: detail, detail });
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
  if (!index?.images) return notify(say(index ? "put-left-out" : "no-network"));
  notify("");
  new Install(index, builds).show();
}
