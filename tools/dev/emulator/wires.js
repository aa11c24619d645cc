// Listens on the chip's pins and buses, at the speed of each, for the parts in parts.py.
import { GPIOPinState } from "rp2350js";

const ONE_NS = 575; // between the longest 0 and the shortest 1 of the WS2812B's data sheet
const LATCH_NS = 50e3;
const I2C_BYTE_NS = 22.5e3; // nine bits at 400 kHz
const SPI_CLOCKS_A_BYTE = 9.5; // the controller pauses between bytes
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

/** A colour screen's bus. Each run of commands, or of data, is told as it ends. */
function screen({ clock, gpio, spi: buses }, { tell }, number, selectPin, dataPin) {
  const bus = buses[number];
  const sent = [];
  let isData = false;
  const deliver = () => sent.length && tell("screen", hex(sent.splice(0)), isData);
  const pause = clock.createAlarm(deliver);
  const done = clock.createAlarm(() => bus.completeTransmit(0));
  bus.onTransmit = (byte) => {
    const level = gpio[dataPin].value === GPIOPinState.High;
    if (level !== isData) deliver();
    isData = level;
    if (selectPin < 0 || gpio[selectPin].value === GPIOPinState.Low) sent.push(byte);
    pause.schedule(LATCH_NS);
    done.schedule((SPI_CLOCKS_A_BYTE * 1e9) / bus.clockFrequency);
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

/** Tells of each pulse of a backlight, by how long it was on. */
function backlight({ gpio, clock }, { tell }, pin) {
  let rose = 0;
  let last = 0;
  gpio[pin].addListener((level, previous) => {
    if (level === GPIOPinState.High) rose = clock.nanos;
    const length = previous === GPIOPinState.High ? Math.round((clock.nanos - rose) / 1e4) : last;
    if (length !== last) tell("backlight", length);
    last = length;
  });
}

export const WIRES = { ws2812, spi, screen, backlight, i2c, buzzer };
