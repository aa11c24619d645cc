// Makes one UF2 file, in a worker of its own. `web/maker.py` does the joining.

import { addModules, loadPython } from "../python.js";

const LARGEST_IMAGE = 16 << 20;

/** One of another version of the site fails its hash. @param {Boards} index @param {string} name */
async function get(index, name) {
  const address = new URL(`../pico/${name}`, import.meta.url);
  return fetch(address, { cache: "no-cache", integrity: index.files[name] });
}

/** @param {Blob | Response} source */
async function bytesOf(source) {
  return new Uint8Array(await source.arrayBuffer());
}

/** @param {Order} order @returns {Promise<Made>} */
async function make({ index, images, lines }) {
  const python = await loadPython();
  addModules(python, await (await get(index, "maker.json")).json());
  const maker = python.pyimport("picomind_tools.web.maker");
  for (const image of [...index.images, ...images]) {
    const ours = typeof image === "string";
    const detail = ours ? image : image.name;
    if (!ours && image.size > LARGEST_IMAGE) return { fault: "foreign", detail };
    python.FS.writeFile("/image", await bytesOf(ours ? await get(index, image) : image));
    const { fault, disk } = JSON.parse(maker.take_image("/image"));
    if (!index.slots[disk]) return { fault: fault ?? "other", detail };
    const packed = await get(index, disk);
    const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
    python.FS.writeFile(`/${disk}`, await bytesOf(unpacked));
  }
  const order = JSON.stringify({ slots: index.slots, lines });
  const { objection, boards } = JSON.parse(maker.make(order, "/made"));
  if (objection) return { fault: "choices", detail: objection };
  return { uf2: python.FS.readFile("/made"), boards };
}

self.onmessage = async ({ data }) =>
  postMessage(await make(data).catch((error) => ({ fault: "failed", detail: error.message })));
