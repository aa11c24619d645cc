// The computer's end of the USB serial port.
import { USBCDC } from "rp2350js";

const FRAME_NUMBER = 0x48;
const STATUS = 0x50;
const SUSPENDED = 1 << 4;
const RESUME = 1 << 11;

export class Usb {
  constructor({ usbCtrl: controller, clock }, tell) {
    this.controller = controller;
    this.clock = clock;
    this.unsent = [];
    this.unread = [];
    this.reading = true;
    this.stoppedFrame = null;
    this.host = new USBCDC(controller);
    this.host.onSerialData = (bytes) => tell("serial", Buffer.from(bytes).toString("hex"));
    this.host.onDeviceConnected = () => tell("connected");

    const read = controller.readUint32.bind(controller);
    controller.readUint32 = (at) => (at === FRAME_NUMBER ? this.frame() : read(at));
    const write = controller.writeUint32.bind(controller);
    controller.writeUint32 = (at, value) => {
      if (at === STATUS) controller.sieStatus &= ~(controller.rawWriteValue & SUSPENDED);
      write(at, value);
    };
    this.complete = controller.indicateBufferReady.bind(controller);
    controller.indicateBufferReady = (endpoint, toPico) => {
      if (this.reading || toPico || !endpoint) this.complete(endpoint, toPico);
      else this.unread.push(endpoint);
    };
    const ready = controller.onEndpointRead;
    controller.onEndpointRead = (endpoint, size) => {
      ready(endpoint, size);
      this.send([]);
    };
  }

  frame() {
    return this.stoppedFrame ?? (this.clock.nanos / 1e6) & 0x7ff;
  }

  send(bytes) {
    const { host, unsent } = this;
    for (const byte of bytes) unsent.push(byte);
    while (unsent.length && !host.txFIFO.full) host.sendSerialByte(unsent.shift());
  }

  readOn(reading) {
    this.reading = reading;
    while (reading && this.unread.length) this.complete(this.unread.shift(), false);
  }

  suspend(suspended) {
    this.stoppedFrame = suspended ? this.frame() : null;
    this.controller.sieStatus |= suspended ? SUSPENDED : RESUME;
    this.controller.sieStatusUpdated();
    this.readOn(!suspended);
  }
}
