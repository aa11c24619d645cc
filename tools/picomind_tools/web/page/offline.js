// The service worker. It serves one whole version of the site, whatever the server does.
// `web/site.py` puts the line that sets `self.site` above this: the version, and each file's hash.

const worker =
  /** @type {ServiceWorkerGlobalScope & {site: {version: string, files: Record<string, string>}}} */ (
    /** @type {unknown} */ (self)
  );
const prefix = `picomind ${worker.registration.scope} `;
const cacheName = prefix + worker.site.version;

// A file of another version fails its hash, and with it the whole install.
worker.addEventListener("install", (event) => {
  const requests = Object.entries(worker.site.files).map(
    ([file, integrity]) => new Request(file, { cache: "no-cache", integrity }),
  );
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

async function takeOver() {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== cacheName);
  await Promise.all(older.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName, ignoreSearch: true });
  // Some hosts redirect index.html to its folder, and a browser will not open what was redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
