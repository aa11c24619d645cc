// Runs the device against the clock, and stops its time while it is left alone or out of sight.

import { loadPython } from "./python.js";

const PAUSE_MS = 25;
const RESTS_AFTER_MS = 300000;
const THINKING_MS = 20; // between two looks at the input
const LONGEST_CATCH_UP_MS = 250;

const front = loadPython().then((python) => python.pyimport("picomind_sim.browser.front_end"));
front.catch(fail);
/** @type {Record<string, Function>} */
let browser;
let visible = true;
let lastInput = 0;
let timer = 0;
let last = 0;
let failed = false;

// A timer of 0 ms would wait for 4.
const soon = new MessageChannel();
let thinking = false;
soon.port1.onmessage = () => {
  thinking = false;
  guarded(run);
};

function passTime() {
  const now = Math.floor(performance.now());
  browser.pass_time(Math.min(now - last, LONGEST_CATCH_UP_MS));
  last = now;
}

/** @returns {boolean} whether more will happen without the player */
function report() {
  /** @type {News} */
  const news = JSON.parse(browser.changes());
  if (Object.keys(news).length > 1) postMessage(news);
  return Boolean(news.busy);
}

function run() {
  clearTimeout(timer);
  passTime();
  const until = performance.now() + THINKING_MS;
  let more = browser.think();
  while (more && performance.now() < until) more = browser.think();
  const busy = report();
  if (more && !thinking) {
    thinking = true;
    soon.port2.postMessage(0);
  } else if (busy || (visible && last - lastInput < RESTS_AFTER_MS)) {
    timer = setTimeout(() => guarded(run), PAUSE_MS);
  }
}

/** @param {() => void} work */
function guarded(work) {
  try {
    if (!failed) work();
  } catch (error) {
    fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  failed = true;
  postMessage({ failure: String(error).trim().split("\n").pop() });
}

self.onmessage = ({ data: [name, ...values] }) =>
  front.then(
    (module) =>
      guarded(() => {
        if (name === "start") {
          browser?.close();
          browser = module.Browser(values[0]);
          postMessage({ started: true });
        } else if (name === "visible") visible = values[0];
        else if (name === "script") postMessage({ script: browser.script() });
        else browser[name](...values);
        last = lastInput = Math.floor(performance.now());
        report();
        run();
      }),
    fail,
  );
