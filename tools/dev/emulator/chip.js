// An RP2040 or an RP2350 from the moment of power-on, with what rp2350js leaves out.
import { RP2040, RP2350 } from "rp2350js";

const FLASH = 0x10000000;
const ROM_END = 0x8000;
const PERIPHERAL_HZ = 48e6; // as MicroPython sets it
const FORCE_OFF = 4;
const KINDS = {
  rp2040: { hz: 125e6, romLookUp: 0x18, nameIn: 1, unusedRom: 0x3ff0, power: 0x40010 },
  rp2350: { hz: 150e6, romLookUp: 0x16, nameIn: 0, unusedRom: 0x7f00, power: 0x40018 },
};

/** The ROM's routines drive a flash chip that is not modelled, so these run in their place. */
function flashRoutines(chip) {
  const erase = (at, count) => chip.flash.fill(0xff, at, at + count);
  const program = (at, from, count) => {
    for (let i = 0; i < count; i++) chip.flash[at + i] &= chip.readUint8(from + i);
  };
  const name = (letters) => Buffer.from(letters).readUint16LE();
  return { names: [name("RE"), name("RP")], bodies: [erase, program] };
}

/** A soft reset restarts the second core, which does not run here, and waits for its word. */
function answerForSecondCore(chip, address) {
  let forcedOff = 0;
  const power = chip.peripherals[address];
  power.readUint32 = (at) => (at === FORCE_OFF ? forcedOff : 0xffffffff);
  power.writeUint32 = (at, value) => {
    if (at !== FORCE_OFF) return;
    if (forcedOff && !value) chip.sio.writeUint32(0x54, 0, 1);
    forcedOff = value;
  };
}

/** Each state machine is stepped when its divided clock is due, and not at every cycle. */
function clockStateMachines(chip, cycleNs) {
  for (const pio of chip.pio) {
    const alarms = pio.machines.map((machine) => {
      const alarm = chip.clock.createAlarm(() => {
        if (!machine.enabled) return;
        machine.curClockPhase = machine.clockDiv - 256;
        machine.step();
        alarm.schedule((machine.clockDiv / 256) * cycleNs);
      });
      return alarm;
    });
    const write = pio.writeUint32.bind(pio);
    pio.writeUint32 = (at, value) => {
      write(at, value);
      for (const alarm of alarms) alarm.schedule(0);
    };
  }
}

const SIO = 0xd0000000;
const GPIO_REGISTERS = { 0: SIO + 0x10, 4: SIO + 0x30, 8: SIO + 0x04 }; // out, enable, in
const GPIO_WRITES = [0, 0x18, 0x08, 0x10]; // put, xor, set, clear

/**
 * An RP2350's SDK drives its pins through coprocessor 0, whose instructions rp2350js misreads.
 * Return whether the next instruction was one of them, for the first 32 pins, and is now done.
 */
function gpioCoprocessor(chip, core, registers) {
  const first = chip.readUint16(core.PC);
  const paired = (first & 0xffe0) === 0xec40;
  if (!paired && (first & 0xff00) !== 0xee00) return false;
  const second = chip.readUint16(core.PC + 2);
  if (second & 0x0f00) return false;
  const address = GPIO_REGISTERS[second & 15];
  const operation = paired ? (second >> 4) & 15 : (first >> 5) & 7;
  const operand = registers[second >> 12];
  if (first & 0x10) registers[second >> 12] = address ? chip.readUint32(address) : 0;
  else if (address && operation < 4) chip.writeUint32(address + GPIO_WRITES[operation], operand);
  else if (address) {
    const level = paired ? registers[first & 15] & 1 : 1;
    if (operation === 4) chip.writeUint32(address + GPIO_WRITES[level ? 2 : 3], 1 << operand);
    else if (level) chip.writeUint32(address + GPIO_WRITES[operation - 4], 1 << operand);
  }
  core.PC += 4;
  return true;
}

export class Chip {
  constructor(name, flash) {
    this.kind = KINDS[name];
    const arm8 = name === "rp2350";
    const chip = arm8 ? new RP2350({ coreArch: "arm" }) : new RP2040();
    this.model = chip;
    this.core = chip.core[0];
    this.registers = arm8 ? this.core.regs.r : this.core.registers;
    this.cycleNs = 1e9 / this.kind.hz;
    this.routines = flashRoutines(chip);
    this.lookUp = chip.readUint16(this.kind.romLookUp) & ~1;
    this.running = false;
    this.stop = chip.clock.createAlarm(() => {
      this.running = false;
    });
    chip.flash.set(flash);
    chip.clkPeri = PERIPHERAL_HZ;
    chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
    chip.onBreak = () => {
      throw new Error(`it halted at ${this.core.PC.toString(16)}`);
    };
    answerForSecondCore(chip, this.kind.power);
    clockStateMachines(chip, this.cycleNs);
    if (arm8) chip.reset();
    else this.core.PC = FLASH;
  }

  standInForRom(address) {
    const { registers, routines } = this;
    const { nameIn, unusedRom } = this.kind;
    const sought = address === this.lookUp ? routines.names.indexOf(registers[nameIn]) : -1;
    const called = routines.bodies[(address - unusedRom) / 4];
    if (sought >= 0) registers[0] = unusedRom + 4 * sought + 1;
    else if (called) called(...registers);
    else return;
    this.core.PC = registers[14] & ~1;
  }

  run(ns) {
    const { core, cycleNs } = this;
    const { clock } = this.model;
    this.running = true;
    this.stop.schedule(ns);
    while (this.running) {
      if (core.waiting) {
        clock.tick(clock.nanosToNextAlarm);
        continue;
      }
      if (core.PC < ROM_END) this.standInForRom(core.PC);
      if (this.kind === KINDS.rp2350 && gpioCoprocessor(this.model, core, this.registers)) continue;
      const before = core.cycles;
      core.executeInstruction();
      clock.tick(cycleNs * (core.cycles - before));
    }
  }
}
