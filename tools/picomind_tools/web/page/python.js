// MicroPython, with the firmware and the virtual Pico in its files.

import { loadMicroPython } from "./micropython.mjs";

const HEAP_BYTES = 8 << 20;

/** @param {string | {base64: string}} packed */
function unpacked(packed) {
  if (typeof packed === "string") return new TextEncoder().encode(packed);
  const text = atob(packed.base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {{FS: Record<string, Function>}} python @param {Record<string, string | {base64: string}>} files */
export function addModules(python, files) {
  for (const [name, packed] of Object.entries(files)) {
    python.FS.mkdirTree(`/lib/${name.slice(0, name.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${name}`, unpacked(packed));
  }
}

export async function loadPython() {
  const [python, files] = await Promise.all([
    loadMicroPython({ heapsize: HEAP_BYTES }),
    fetch(new URL("picomind.json", import.meta.url)).then((reply) => {
      if (!reply.ok) throw new Error(`picomind.json: ${reply.status}`);
      return reply.json();
    }),
  ]);
  addModules(python, files);
  return python;
}
