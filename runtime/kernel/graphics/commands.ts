// The command buffer: what a frame's `draw.*` calls asked for, kept until the frame is drawn. Each command belongs to
// the object whose hook made it, and is drawn straight after that object. Those made outside any hook belong to slot 0,
// and are drawn on top.

import { Message } from "../../abi/generated/kernel";
import { cart, clearWords, reserve, reserveRecord } from "../base/memory";
import { message } from "../base/message";
import { transparencyOf } from "../base/paint";
import { slotCount } from "../core/objects";

export const enum Kind {
  fillRect,
  rect,
  line,
  fillCircle,
  circle,
  /** `a` and `b` are its second corner from its first, and two words follow with its third. */
  triangle,
  fillTriangle,
  /** `a` is the box's width, `b` the font, scale and alignment, a byte each; the text follows. */
  text,
  /** `a` is the image's number with the frame above it, `b` the flips. */
  image,
  /** The same, and a `Turn` follows. */
  turnedImage,
}

const KIND_MASK = 15;
const FIXED = 16;

@unmanaged
export class Command {
  /** The number of the owner's next command, counting from 1, or 0. */
  next: u16;
  color: u16;
  private xAndKind: i32;
  private yAndTransparency: i32;
  /** A box's width and height, or a line's end from its start. */
  a: i32;
  b: i32;

  @inline get kind(): Kind {
    return this.xAndKind & KIND_MASK;
  }

  @inline get fixed(): bool {
    return (this.xAndKind & FIXED) != 0;
  }

  @inline get x(): i32 {
    return this.xAndKind >> 8;
  }

  @inline get y(): i32 {
    return this.yAndTransparency >> 8;
  }

  @inline get paint(): i32 {
    return i32(this.color) | ((this.yAndTransparency & 255) << 16);
  }

  /** The bytes that follow it. */
  @inline get extra(): usize {
    return changetype<usize>(this) + offsetof<Command>();
  }

  describe(kind: Kind, fixed: bool, x: i32, y: i32, paint: i32): void {
    this.color = u16(paint);
    this.xAndKind = (x << 8) | kind | (fixed ? FIXED : 0);
    this.yAndTransparency = (y << 8) | transparencyOf(paint);
  }
}

@unmanaged
export class Turn {
  rotation: i32;
  scaleX: i32;
  scaleY: i32;
}

@unmanaged
class Chain {
  first: u16;
  last: u16;
}

@unmanaged
class Tally {
  /** Cells, each the size of a command. */
  used: i32;
}

const CELL = i32(offsetof<Command>());

let tally = changetype<Tally>(0);
let cells: usize = 0;
let chains: usize = 0;

export function layoutCommands(): void {
  tally = reserveRecord<Tally>();
  cells = reserve(cart.limits.drawCalls * CELL);
  chains = reserve(cart.limits.drawCalls ? slotCount * i32(offsetof<Chain>()) : 0);
}

function chainOf(slot: i32): Chain {
  return changetype<Chain>(chains + slot * offsetof<Chain>());
}

export function commandAt(number: i32): Command {
  return changetype<Command>(cells + (number - 1) * CELL);
}

export function firstCommand(slot: i32): i32 {
  return tally.used ? chainOf(slot).first : 0;
}

export function clearCommands(): void {
  if (tally.used) clearWords(chains, slotCount * i32(offsetof<Chain>()));
  tally.used = 0;
}

function append(chain: Chain, first: u16, last: u16): void {
  if (chain.first) commandAt(chain.last).next = first;
  else chain.first = first;
  chain.last = last;
}

/** Null, with a warning, if there is no room. */
export function addCommand(owner: i32, extraBytes: i32): Command | null {
  const size = 1 + (extraBytes + CELL - 1) / CELL;
  if (size > cart.limits.drawCalls - tally.used) {
    message(Message.tooManyDrawCalls).integer(cart.limits.drawCalls).warn();
    return null;
  }
  const number = u16(tally.used + 1);
  tally.used += size;
  commandAt(number).next = 0;
  append(chainOf(owner), number, number);
  return commandAt(number);
}

/** Hands a removed object's commands to slot 0, so that what it drew in its last frame is still shown. */
export function orphanCommands(slot: i32): void {
  if (!firstCommand(slot)) return;
  append(chainOf(0), chainOf(slot).first, chainOf(slot).last);
  chainOf(slot).first = 0;
}
