// The command buffer: what a frame's `draw.*` calls asked for, kept until the frame is drawn. Each command belongs to
// the object whose hook made it, and is drawn straight after that object. Those made outside any hook belong to slot 0,
// and are drawn on top.

import { Message, MOST_DRAWCALLS, TableId } from "../../abi/generated/kernel";
import { cart, clearWords, copyBytes, reserveRecord } from "../base/memory";
import { Pages } from "../base/pages";
import { transparencyOf } from "../base/paint";
import { atLimit, slotTable, usageOf } from "../base/tables";
import { textLength } from "../base/text";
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
const SHORT = 32;
const TRANSPARENCY_SHIFT = 6;
const NEXT_SHIFT = 12;
const SHORT_SIZE = 12;
const LONG_SIZE = 20;
const PAGE_SHIFT = 9;
/** No command spans two pages. A longer text has a page of its own, of the size that it needs. */
const PAGE_SIZE = 1 << PAGE_SHIFT;

/** Most are small boxes near the origin, and are short: they end after `smallA` and `smallB`. */
@unmanaged
export class Command {
  /** From the low bits up: its kind, two flags, its transparency, and `next`. */
  private head: i32;
  private color: u16;
  private lowX: i16;
  private lowY: i16;
  /** In a long command, how many times 65,536 is added to `lowX` and `lowY`. */
  private smallA: u8;
  private smallB: u8;
  private largeA: i32;
  private largeB: i32;

  /** The number of the owner's next command, or 0. */
  @inline get next(): i32 {
    return this.head >>> NEXT_SHIFT;
  }

  @inline get kind(): Kind {
    return this.head & KIND_MASK;
  }

  @inline get fixed(): bool {
    return (this.head & FIXED) != 0;
  }

  @inline get x(): i32 {
    return this.head & SHORT ? i32(this.lowX) : i32(this.lowX) + (i32(i8(this.smallA)) << 16);
  }

  @inline get y(): i32 {
    return this.head & SHORT ? i32(this.lowY) : i32(this.lowY) + (i32(i8(this.smallB)) << 16);
  }

  /** A box's width and height, or a line's end from its start. */
  @inline get a(): i32 {
    return this.head & SHORT ? i32(this.smallA) : this.largeA;
  }

  @inline get b(): i32 {
    return this.head & SHORT ? i32(this.smallB) : this.largeB;
  }

  @inline get paint(): i32 {
    return i32(this.color) | (((this.head >> TRANSPARENCY_SHIFT) & 63) << 16);
  }

  /** The bytes that follow it. */
  @inline get extra(): usize {
    return changetype<usize>(this) + LONG_SIZE;
  }

  /** It must be the last of its chain. */
  linkTo(next: i32): void {
    this.head |= next << NEXT_SHIFT;
  }

  describe(kind: Kind, fixed: bool, isShort: bool, x: i32, y: i32, a: i32, b: i32, paint: i32): void {
    this.head =
      kind | (fixed ? FIXED : 0) | (isShort ? SHORT : 0) | ((transparencyOf(paint) & 63) << TRANSPARENCY_SHIFT);
    this.color = u16(paint);
    this.lowX = i16(x);
    this.lowY = i16(y);
    this.smallA = u8(isShort ? a : (x + 0x8000) >> 16);
    this.smallB = u8(isShort ? b : (y + 0x8000) >> 16);
    if (isShort) return;
    this.largeA = a;
    this.largeB = b;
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
  first: i32;
  last: i32;
}

@unmanaged
class Tally {
  /** In bytes, with `PAGE_SIZE` for each page before the last. */
  used: i32;
  /** As `limits.drawCalls` counts them. */
  calls: i32;
  sceneHasChanged: bool;
}

let tally = changetype<Tally>(0);
let pages = changetype<Pages>(0);
let chains: usize = 0;

export function layoutCommands(): void {
  tally = reserveRecord<Tally>();
  pages = Pages.reservePages();
}

export function layoutChains(): void {
  chains = slotTable(i32(offsetof<Chain>()));
}

function chainOf(slot: i32): Chain {
  return changetype<Chain>(chains + slot * offsetof<Chain>());
}

/** A command's number is 1 + its place in words. */
export function commandAt(number: i32): Command {
  const place = (number - 1) << 2;
  return changetype<Command>(pages.page(place >> PAGE_SHIFT).address + (place & (PAGE_SIZE - 1)));
}

export function firstCommand(slot: i32): i32 {
  return tally.used ? chainOf(slot).first : 0;
}

/** Says whether the old commands can still be read, until they are overwritten. */
export function clearCommands(): bool {
  const remain = !tally.sceneHasChanged;
  if (tally.used) clearWords(chains, slotCount * i32(offsetof<Chain>()));
  tally.used = 0;
  tally.calls = 0;
  if (tally.sceneHasChanged) pages.keep(TableId.drawCalls, 0);
  tally.sceneHasChanged = false;
  return remain;
}

/** The next scene may draw far less, so the pages go back once their commands are cleared. */
export function releaseCommands(): void {
  tally.sceneHasChanged = true;
}

function append(chain: Chain, first: i32, last: i32): void {
  if (chain.first) commandAt(chain.last).linkTo(first);
  else chain.first = first;
  chain.last = last;
}

/** Moves on to a page with room for a command of this size. */
function turnPage(size: i32): void {
  const index = (tally.used + PAGE_SIZE - 1) >> PAGE_SHIFT;
  if (index < pages.count && pages.page(index).bytes < size) pages.keep(TableId.drawCalls, index);
  if (index == pages.count) pages.add(TableId.drawCalls, max(size, PAGE_SIZE));
  tally.used = index << PAGE_SHIFT;
}

/** Null, with a warning, if the limit allows no more. */
export function addCommand(
  owner: i32,
  kind: Kind,
  fixed: bool,
  x: i32,
  y: i32,
  a: i32,
  b: i32,
  paint: i32,
  extraBytes: i32,
): Command | null {
  const calls = tally.calls + 1 + (extraBytes ? (extraBytes + LONG_SIZE - 1) / LONG_SIZE : 0);
  if (calls > cart.limits.drawCalls) {
    atLimit(Message.tooManyDrawCalls, cart.limits.drawCalls, MOST_DRAWCALLS).warn();
    return null;
  }
  tally.calls = calls;
  const usage = usageOf(TableId.drawCalls);
  usage.capacity = usage.peak = max(usage.peak, calls);
  const isShort = !(extraBytes | ((a | b) >>> 8) | (((x + 0x8000) | (y + 0x8000)) >>> 16));
  const size = isShort ? SHORT_SIZE : LONG_SIZE + ((extraBytes + 3) & ~3);
  if (size > (-tally.used & (PAGE_SIZE - 1))) turnPage(size);
  const number = (tally.used >> 2) + 1;
  tally.used += min(size, PAGE_SIZE);
  const command = commandAt(number);
  command.describe(kind, fixed, isShort, x, y, a, b, paint);
  append(chainOf(owner), number, number);
  return command;
}

/** Hands a removed object's commands to slot 0, so that what it drew in its last frame is still shown. */
export function orphanCommands(slot: i32): void {
  if (!firstCommand(slot)) return;
  append(chainOf(0), chainOf(slot).first, chainOf(slot).last);
  chainOf(slot).first = 0;
}

export function lastCommand(slot: i32): i32 {
  return firstCommand(slot) ? chainOf(slot).last : 0;
}

/** The command that follows another in a slot's chain, or after 0 its first. */
export function commandAfter(slot: i32, number: i32): i32 {
  return number ? commandAt(number).next : firstCommand(slot);
}

/** Empties a slot's chain, and returns the first of its commands, which stay in the buffer. */
export function takeCommands(slot: i32): i32 {
  const first = firstCommand(slot);
  if (first) chainOf(slot).first = 0;
  return first;
}

/** Adds commands that were taken to the end of a slot's chain. */
export function showCommands(slot: i32, first: i32, last: i32): void {
  if (first) append(chainOf(slot), first, last);
}

function extraBytesOf(command: Command): i32 {
  const kind = command.kind;
  if (kind == Kind.text) return textLength(command.extra) + 1;
  if (kind == Kind.turnedImage) return i32(offsetof<Turn>());
  return kind == Kind.triangle || kind == Kind.fillTriangle ? 8 : 0;
}

/** Not if one needs a page of its own, to make which the pages that hold the rest would be given back. */
export function canCopyCommands(first: i32): bool {
  for (let number = first; number; number = commandAt(number).next)
    if (LONG_SIZE + extraBytesOf(commandAt(number)) > PAGE_SIZE) return false;
  return true;
}

/** Gives slot 0 a run of commands from before `clearCommands`. Runs must come in the order in which they lie. */
export function copyCommands(first: i32, last: i32): void {
  for (let number = first; number; ) {
    const old = commandAt(number);
    const extraBytes = extraBytesOf(old);
    // The copy may overwrite the original.
    number = number == last ? 0 : old.next;
    const copy = addCommand(0, old.kind, old.fixed, old.x, old.y, old.a, old.b, old.paint, extraBytes);
    if (copy && extraBytes) copyBytes(copy.extra, old.extra, extraBytes);
  }
}
