// Makes one UF2 file, in a worker of its own. `web/maker.py` does the joining.

import { addModules, loadPython } from "../python.js";

const LARGEST_IMAGE = 16 << 20;

/** One of another version of the site fails its hash. @param {Boards} index @param {string} name */
async function get(index, name) {
  const address = new URL(name, import.meta.url);
  return fetch(address, { cache: "no-cache", integrity: index.files[name] });
}

/** @param {Blob | Response} source */
async function bytesOf(source) {
  return new Uint8Array(await source.arrayBuffer());
}

/** @param {Order} order @returns {Promise<Made>} */
async function make({ index, board, image, lines }) {
  if (image && image.size > LARGEST_IMAGE) return { fault: "foreign" };
  const python = await loadPython();
  addModules(python, await (await get(index, "maker.json")).json());
  const maker = python.pyimport("picomind_tools.web.maker");
  python.FS.writeFile("/image", await bytesOf(image ?? (await get(index, `${board}.uf2`))));
  const found = JSON.parse(maker.examine("/image", board));
  if (found.fault) return found;
  const slot = index.slots[found.disk];
  if (!slot) return { fault: "other" };
  const packed = await get(index, `${found.disk}.disk`);
  const disk = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
  python.FS.writeFile("/disk", await bytesOf(disk));
  const detail = maker.make("/image", "/disk", JSON.stringify({ slot, lines }), "/made");
  return detail ? { fault: "choices", detail } : { uf2: python.FS.readFile("/made") };
}

self.onmessage = async ({ data }) =>
  postMessage(await make(data).catch((error) => ({ fault: "failed", detail: error.message })));
