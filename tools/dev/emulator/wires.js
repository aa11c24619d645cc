// Listens on the chip's pins and buses, at the speed of each, for the parts in parts.py.
import { GPIOPinState } from "rp2350js";

const ONE_NS = 575; // between the longest 0 and the shortest 1 of the WS2812B's data sheet
const LATCH_NS = 50e3;
const I2C_BYTE_NS = 22.5e3; // nine bits at 400 kHz
const SILENCE_NS = 5e6;

const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** Reads bits by the length of each pulse, as real LEDs do. */
function ws2812({ gpio, clock }, { tell }, pin) {
  let bytes = [];
  let bits = 0;
  let rose = 0;
  const latch = clock.createAlarm(() => {
    tell("ws2812", hex(bytes.slice(0, bits >> 3)));
    bytes = [];
    bits = 0;
  });
  gpio[pin].addListener((level, previous) => {
    if (level === GPIOPinState.High) rose = clock.nanos;
    if (previous !== GPIOPinState.High) return;
    bytes[bits >> 3] = (bytes[bits >> 3] << 1) | (clock.nanos - rose > ONE_NS);
    bits++;
    latch.schedule(LATCH_NS);
  });
}

function spi(chip, { tell }, number, selectPin) {
  const { clock, gpio } = chip;
  const bus = chip.spi[number];
  const sent = [];
  const pause = clock.createAlarm(() =>
    tell("spi", hex(sent.splice(0)), bus.spiMode, Math.floor(bus.clockFrequency)),
  );
  const done = clock.createAlarm(() => bus.completeTransmit(0));
  bus.onTransmit = (byte) => {
    if (selectPin < 0 || gpio[selectPin].value === GPIOPinState.Low) sent.push(byte);
    pause.schedule(LATCH_NS);
    done.schedule(8e9 / bus.clockFrequency);
  };
}

function i2c(chip, { tell, ask }, number) {
  const bus = chip.i2c[number];
  const written = [];
  let then;
  const alarm = chip.clock.createAlarm(() => then());
  const afterAByte = (act) => {
    then = act;
    alarm.schedule(I2C_BYTE_NS);
  };
  const deliver = () => written.length && tell("i2c_write", hex(written.splice(0)));
  bus.onConnect = (address) => {
    deliver();
    const answers = ask("i2c_connect", address);
    afterAByte(() => bus.completeConnect(answers));
  };
  bus.onWriteByte = (byte) => {
    written.push(byte);
    afterAByte(() => bus.completeWrite(true));
  };
  bus.onReadByte = () => {
    deliver();
    const byte = ask("i2c_read");
    afterAByte(() => bus.completeRead(byte));
  };
  bus.onStop = () => {
    deliver();
    bus.completeStop();
  };
}

/** A note counts from its fourth period, by when its pitch is steady. */
function buzzer({ gpio, clock }, { tell }, pin) {
  let periods = 0;
  let rose = -SILENCE_NS;
  gpio[pin].addListener((level) => {
    if (level !== GPIOPinState.High) return;
    const period = clock.nanos - rose;
    rose = clock.nanos;
    periods = period > SILENCE_NS ? 0 : periods + 1;
    if (periods === 3) tell("tone", Math.round(1e9 / period));
  });
}

export const WIRES = { ws2812, spi, i2c, buzzer };
