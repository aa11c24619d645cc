// Runs the chip for link.py. A line of JSON each way is `[name, ...arguments]`.
import fs from "node:fs";
import { Chip } from "./chip.js";
import { Usb } from "./usb.js";
import { WIRES } from "./wires.js";

const piece = Buffer.alloc(1 << 16);
let received = "";
let told = "";
let chip;
let usb;

function readLine() {
  while (!received.includes("\n")) {
    const length = fs.readSync(0, piece);
    if (!length) process.exit();
    received += piece.toString("latin1", 0, length);
  }
  const end = received.indexOf("\n");
  const line = received.slice(0, end);
  received = received.slice(end + 1);
  return JSON.parse(line);
}

/** An event, with the nanoseconds since power-on. */
function tell(name, ...values) {
  told += `${JSON.stringify([name, chip?.model.clock.nanos ?? 0, ...values])}\n`;
}

function ask(name, ...values) {
  tell(name, ...values);
  fs.writeFileSync(1, told);
  told = "";
  return readLine();
}

const REQUESTS = {
  power(name, flash, wires) {
    chip = new Chip(name, Buffer.from(flash, "base64"));
    usb = new Usb(chip.model, tell);
    for (const pin of chip.model.gpio) pin.setInputValue(true);
    for (const [kind, ...pins] of wires) WIRES[kind](chip.model, { tell, ask }, ...pins);
  },
  run: (ms) => chip.run(ms * 1e6),
  pin: (number, high) => chip.model.gpio[number].setInputValue(high),
  send: (hex) => usb.send(Buffer.from(hex, "hex")),
  read_on: (reading) => usb.readOn(reading),
  suspend: (suspended) => usb.suspend(suspended),
  flash: (length) => Buffer.from(chip.model.flash.subarray(0, length)).toString("base64"),
};

let result = null;
for (;;) {
  const [name, ...values] = ask("done", result);
  result = REQUESTS[name](...values) ?? null;
}
