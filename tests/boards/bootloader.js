// An ESP32-C3's serial bootloader, as far as flashing needs it, behind a `serialport` binding.
import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";

const [SLIP_END, SLIP_ESCAPE] = ["\xc0", "\xdb"];
const Command = {
  memoryEnd: 6,
  sync: 8,
  writeRegister: 9,
  readRegister: 10,
  begin: 0x10,
  data: 0x11,
  md5: 0x13,
  securityInfo: 0x14,
};
const SPI_RESULT_REGISTER = 0x60002058;
const WATCHDOG = { control: 0x60008090, lock: 0x600080a8, key: 0x50d83aa1 };
const C3_CHIP_ID = 5;

const slip = (bytes) => {
  const escaped = bytes.toString("latin1").replaceAll(SLIP_ESCAPE, "\xdb\xdd").replaceAll(SLIP_END, "\xdb\xdc");
  return Buffer.from(SLIP_END + escaped + SLIP_END, "latin1");
};
const unslip = (text) =>
  Buffer.from(text.replaceAll("\xdb\xdc", SLIP_END).replaceAll("\xdb\xdd", SLIP_ESCAPE), "latin1");

export class Bootloader {
  flash = Buffer.alloc(4 << 20, 0x5a);
  /** "program" or "bootloader", for each time that the chip came out of reset. */
  boots = [];
  isOpen = false;
  #lines = { rts: false };
  #outbox = [];
  #wake = () => {};
  #blocks = [];
  #address = 0;
  #registers = new Map();
  #heldBoot = false;

  /** With `bootHeld` it starts in the bootloader. `linesFault` is the port's answer to setting DTR and RTS. */
  constructor({ flipsABit = false, unplugsAtBlock = 0, bootHeld = false, linesFault } = {}) {
    Object.assign(this, { flipsABit, unplugsAtBlock, linesFault });
    if (bootHeld) this.boots.push("bootloader");
    this.#heldBoot = bootHeld;
  }

  binding = {
    list: async () => [],
    open: async () => Object.assign(this, { isOpen: true }),
  };

  async update() {}

  async set(lines) {
    if (this.linesFault) throw new Error(this.linesFault);
    // The chip's own USB: DTR alone asks for the bootloader, RTS alone resets, and the boot pin is not read again.
    if (lines.dtr && !lines.rts) this.#heldBoot = true;
    if (lines.rts && !lines.dtr && !(this.#lines.rts && !this.#lines.dtr))
      this.boots.push(this.#heldBoot ? "bootloader" : "program");
    this.#lines = lines;
  }

  async close() {
    this.isOpen = false;
    this.#wake();
  }

  async read(buffer, offset) {
    while (this.isOpen && this.#outbox.length === 0) await new Promise((wake) => (this.#wake = wake));
    if (!this.isOpen) throw Object.assign(new Error("closed"), { canceled: true });
    return { buffer, bytesRead: this.#outbox.shift().copy(buffer, offset) };
  }

  async write(bytes) {
    if (this.boots.at(-1) !== "bootloader") return;
    for (const packet of bytes.toString("latin1").split(SLIP_END).filter(Boolean).map(unslip)) {
      this.#obey(packet[1], packet.subarray(8));
    }
    this.#wake();
  }

  #answer(command, value = 0, data = Buffer.alloc(0)) {
    const header = Buffer.from([1, command, data.length + 2, 0, 0, 0, 0, 0]);
    header.writeUInt32LE(value, 4);
    this.#outbox.push(slip(Buffer.concat([header, data, Buffer.alloc(2)])));
  }

  #obey(command, data) {
    if (command === Command.sync) for (let i = 0; i < 8; i++) this.#answer(command, 1);
    else if (command === Command.securityInfo) this.#answer(command, 0, Buffer.alloc(20).fill(C3_CHIP_ID, 12, 13));
    else if (command === Command.readRegister)
      this.#answer(command, data.readUInt32LE() === SPI_RESULT_REGISTER ? 0x164020 : 0);
    else if (command === Command.md5)
      this.#answer(command, 0, this.#digest(data.readUInt32LE(0), data.readUInt32LE(4)));
    else this.#answer(command);
    if (command === Command.memoryEnd) this.#outbox.push(slip(Buffer.from("OHAI")));
    if (command === Command.writeRegister) this.#setRegister(data.readUInt32LE(0), data.readUInt32LE(4));
    if (command === Command.begin) this.#address = data.readUInt32LE(12);
    if (command === Command.data && this.#blocks.push(data.subarray(16)) === this.unplugsAtBlock) {
      throw new Error("Input/output error");
    }
  }

  #setRegister(address, value) {
    const isUnlocked = this.#registers.get(WATCHDOG.lock) === WATCHDOG.key;
    if (address === WATCHDOG.control && value >>> 31 && isUnlocked) this.boots.push("program");
    this.#registers.set(address, value);
  }

  #digest(address, size) {
    inflateSync(Buffer.concat(this.#blocks)).copy(this.flash, this.#address);
    if (this.flipsABit) this.flash[1000] ^= 1;
    return createHash("md5")
      .update(this.flash.subarray(address, address + size))
      .digest();
  }
}
