// The pixels of an OLED, or of a colour screen.

import { byId, fromHex } from "../dom.js";

const canvas = /** @type {HTMLCanvasElement} */ (byId("display"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {Build} build @param {boolean} oled */
export function fitDisplay({ screen }, oled) {
  [canvas.width, canvas.height] = screen ?? [128, 64];
  canvas.hidden = !screen && !oled;
}

/** Eight pages of 128 columns, each a byte with its top pixel lowest. @param {string} digits */
export function drawOled(digits) {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#aae1ff";
  fromHex(digits).forEach((column, at) => {
    for (let bit = 0; bit < 8; bit++) {
      if ((column >> bit) & 1) pen.fillRect(at & 127, (at >> 7) * 8 + bit, 1, 1);
    }
  });
}

/** A pixel has five bits of red, six of green and five of blue. @param {[number, string][]} lines */
export function drawLines(lines) {
  for (const [y, digits] of lines) {
    const line = new ImageData(digits.length / 4, 1);
    for (let at = 0; at < digits.length; at += 4) {
      const pixel = Number.parseInt(digits.slice(at, at + 4), 16);
      line.data.set(
        [(pixel >> 11) * 8.23, ((pixel >> 5) & 63) * 4.05, (pixel & 31) * 8.23, 255],
        at,
      );
    }
    pen.putImageData(line, 0, y);
  }
}
