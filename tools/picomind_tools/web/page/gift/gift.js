// The path to a gift: which kit, who it is for, and the file. Its first step also tries a build.

import { choices, choose } from "../storage.js";
import { say } from "../words.js";
import { showCard } from "./card.js";
import { fetchIndex, fileStep, getFile, isOutdated } from "./file.js";
import { kitStep, partsOf } from "./kits.js";
import { button, Sheet } from "./sheet.js";
import { giftOf, whoStep } from "./who.js";

const TITLES = ["kit", "who", "file"];
const OF_THE_BUILD = ["build", "display"];

class Path {
  #sheet = new Sheet("gift");
  #step = 0;
  /** @type {Boards | string} */
  #index = "put-preparing";
  #builds;
  #asGift;

  /** @param {Build[]} builds @param {() => void} rebuilt @param {boolean} asGift */
  constructor(builds, rebuilt, asGift) {
    this.#builds = builds;
    this.#asGift = asGift;
    this.#sheet.onChange((name, value) => {
      choose({ [name]: value });
      if (OF_THE_BUILD.includes(name)) rebuilt();
      this.#draw();
    });
    this.#draw();
    this.#sheet.open();
  }

  /** @param {number} step */
  async #goTo(step) {
    this.#step = step;
    this.#draw();
    this.#sheet.toTop();
    if (step !== 2 || typeof this.#index !== "string") return;
    this.#index = await fetchIndex();
    this.#draw();
  }

  #draw() {
    const gift = giftOf(this.#builds);
    const step = this.#step;
    const count = this.#asGift ? say("step", { number: step + 1 }) : "";
    const body = [
      () => kitStep(this.#builds),
      () => whoStep(gift),
      () => fileStep(gift, this.#index),
    ];
    this.#sheet.show(say(TITLES[step]), count, body[step]());
    if (step === 2) return this.#offerFile(gift);
    const onward = this.#asGift
      ? button(say("next"), () => this.#goTo(step + 1), true)
      : button(say("try"), () => this.#sheet.close(), true);
    onward.toggleAttribute("disabled", !choices().build);
    const back = step ? [button(say("back"), () => this.#goTo(0))] : [];
    this.#sheet.offer(choices().build && !step ? partsOf(gift.build) : "", [...back, onward]);
  }

  /** @param {Gift} gift @param {string} [news] @param {boolean} [making] */
  #offerFile(gift, news, making = false) {
    const index = this.#index;
    const buttons = [
      button(say("back"), () => this.#goTo(1)),
      button(say("card"), () => showCard(gift)),
    ];
    if (typeof index === "string") return this.#sheet.offer(say(index), buttons);
    /** @param {File[]} images */
    const make = async (images) => {
      this.#offerFile(gift, say("put-making"), true);
      const told = await getFile(gift, index, images);
      if (this.#step === 2) this.#offerFile(giftOf(this.#builds), told);
    };
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      multiple: true,
      hidden: true,
    });
    input.onchange = () => {
      const images = [...(input.files ?? [])];
      if (images.length) make(images);
    };
    const get = index.images.length
      ? button(say("put-get"), () => make([]), true)
      : button(say("put-give"), () => input.click(), true);
    get.toggleAttribute("disabled", making);
    const usual = isOutdated(gift) ? say("put-again") : partsOf(gift.build);
    this.#sheet.offer(news ?? usual, [...buttons, get, input]);
  }
}

/** @param {Build[]} builds @param {() => void} rebuilt @param {boolean} asGift */
export function showGift(builds, rebuilt, asGift) {
  return new Path(builds, rebuilt, asGift);
}
