// Has the site kept for the next visit. A newer one takes over only once this page has all it needs.

import { notify } from "./dom.js";
import { say } from "./words.js";

/** @param {ServiceWorker | null} newer */
function promote(newer) {
  if (!newer || !navigator.serviceWorker.controller) return;
  if (newer.state === "installed") {
    newer.postMessage("take over");
    notify(say("newer"));
  } else {
    newer.onstatechange = () => newer.state === "installed" && promote(newer);
  }
}

export async function keepOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js").catch(() => {});
  if (!registration) return;
  registration.onupdatefound = () => promote(registration.installing);
  promote(registration.waiting ?? registration.installing);
  registration.update().catch(() => {}); // the server may be out of reach
}
