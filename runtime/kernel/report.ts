// Turns an error and QuickJS's stack trace into a report on the user's own source, the same on every host.
import { Chunk, IN_CALL, IN_TIMER, Mapping, Message } from "../abi/generated/kernel";
import { cart, rom, shared } from "./base/memory";
import { blankMessage, Writer } from "./base/message";
import { continuesCharacter, isDigit } from "./base/text";
import { clock } from "./core/clock";
import { entityAt, isInUse } from "./core/objects";
import { textOf } from "./core/strings";

const NEWLINE = 10;
const SPACE = 32;
const COLON = 0x3a;
const HASH = 0x23;
const BAR = 0x7c;
const CARET = 0x5e;
const GUTTER = 5;
/** How much of a long line is shown on each side of the fault. */
const REACH = 70;

let cursor: usize = 0;
let chunk = changetype<Chunk>(0);

/** The digits after the byte at the cursor, if that is `lead`; else -1. */
function numberAfter(lead: i32): i32 {
  if (load<u8>(cursor) != lead || !isDigit(load<u8>(cursor, 1))) return -1;
  let value = 0;
  for (cursor++; isDigit(load<u8>(cursor)); cursor++) value = (value * 10 + load<u8>(cursor) - 0x30) & 0xfffffff;
  return value;
}

function mappingAt(line: i32, column: i32): Mapping | null {
  let found: Mapping | null = null;
  for (let i = 0; i < chunk.mappingsCount; i++) {
    const mapping = chunk.mappings(i);
    const isPast = mapping.generatedLine > line || (mapping.generatedLine == line && mapping.generatedColumn > column);
    if (isPast && found) break;
    if (mapping.source < chunk.sourcesCount) found = mapping;
  }
  return found;
}

/** The innermost frame of the trace, written `#chunk:line:column`, that is in the user's code. */
function locate(stack: usize): Mapping | null {
  for (cursor = stack; load<u8>(cursor); ) {
    const index = numberAfter(HASH);
    if (index < 0) cursor++;
    const line = index < 0 ? -1 : numberAfter(COLON);
    if (line < 0 || index >= cart.chunksCount) continue;
    chunk = cart.chunks(index);
    const mapping = mappingAt(line, numberAfter(COLON));
    if (mapping) return mapping;
  }
  return null;
}

function pad(writer: Writer, count: i32): Writer {
  for (let i = 0; i < count; i++) writer.byte(SPACE);
  return writer;
}

function showLine(writer: Writer, source: usize, line: i32, column: i32): void {
  let at = source;
  for (let passed = 1; passed < line && load<u8>(at); at++) if (load<u8>(at) == NEWLINE) passed++;
  if (!load<u8>(at) || line < 1) return;
  let width = 1;
  for (let rest = line; rest > 9; rest /= 10) width++;
  pad(writer.byte(NEWLINE), GUTTER - width)
    .digits(line)
    .byte(SPACE)
    .byte(BAR)
    .byte(SPACE);
  const first = max(1, column - REACH);
  for (let place = 0; load<u8>(at) && load<u8>(at) != NEWLINE; at++) {
    const byte = i32(load<u8>(at));
    // Columns count UTF-16 units.
    if (!continuesCharacter(byte)) place += byte >= 0xf0 ? 2 : 1;
    if (place >= first && place <= column + REACH) writer.byte(max(byte, SPACE));
  }
  pad(pad(writer.byte(NEWLINE), max(GUTTER, width) + 1).byte(BAR), column - first + 1).byte(CARET);
}

function showCircumstances(writer: Writer): void {
  if (!clock.frame) writer.add(Message.whileLoading);
  else if (isInUse(shared.current) && shared.hook < 0) {
    const outsideTimers = shared.hook == IN_CALL ? Message.inCall : Message.atTopLevel;
    writer
      .add(shared.hook == IN_TIMER ? Message.inTimer : outsideTimers)
      .text(textOf(entityAt(shared.current).name))
      .integer(clock.frame);
  } else if (isInUse(shared.current) && u32(shared.hook) < u32(rom.hookNamesCount)) {
    const name = textOf(entityAt(shared.current).name);
    writer.add(Message.inHook).text(rom.hookNames(shared.hook).bytes).text(name).integer(clock.frame);
  } else writer.add(Message.inFrame).integer(clock.frame);
}

/** Neither text may be one that the kernel itself has just made with `report`. */
export function report(text: usize, stack: usize, brief: bool): usize {
  const writer = blankMessage();
  const mapping = locate(stack);
  if (mapping)
    writer.add(Message.place).text(chunk.sources(mapping.source).path).integer(mapping.line).integer(mapping.column);
  writer.raw(text, 240);
  if (brief) return writer.bytes;
  if (mapping) showLine(writer, chunk.sources(mapping.source).text, mapping.line, mapping.column);
  showCircumstances(writer);
  return writer.bytes;
}
