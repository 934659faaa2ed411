// Builds errors and warnings from the templates in the ROM, as in `message(Message.unknownScene).text(name).fail()`.
// There are no exceptions, so after a failure the caller must return by itself. Only the first failure of a call is
// reported.

import { Message, Value, ValueKind } from "../../abi/generated/kernel";
import { exchange, reserveRecord, rom } from "./memory";
import { SlotList } from "./slot-list";
import { closestName } from "./spelling";
import { continuesCharacter, hashText } from "./text";

const CAPACITY = 640;
/** The most bytes that are quoted of one value or name, so that a long one cannot crowd out the explanation. */
const LONGEST_QUOTE = 120;
const MAX_WARNINGS = 32;
const PLACEHOLDER = 0x7b;
const QUOTE = 0x22;

let failure = changetype<Writer>(0);
let warning = changetype<Writer>(0);
let draft = changetype<Writer>(0);
let warned = changetype<SlotList>(0);

export function layoutMessages(): void {
  failure = reserveWriter();
  warning = reserveWriter();
  draft = reserveWriter();
  warned = SlotList.reserve(MAX_WARNINGS);
}

function reserveWriter(): Writer {
  return reserveRecord<Writer>(CAPACITY + 1);
}

export function templateOf(id: Message): usize {
  return rom.messages(id).bytes;
}

export function failed(): bool {
  return exchange.result.kind >= ValueKind.error;
}

export function blankMessage(): Writer {
  return draft.clear();
}

export function message(id: Message): Writer {
  return draft.clear().add(id);
}

/** `text`, `integer`, `number` and `value` each fill the template's next `{}`. */
@unmanaged
export class Writer {
  length: i32;
  rest: usize;

  get bytes(): usize {
    return changetype<usize>(this) + offsetof<Writer>();
  }

  clear(): Writer {
    this.length = 0;
    this.rest = 0;
    store<u8>(this.bytes, 0);
    return this;
  }

  byte(value: i32): Writer {
    if (this.length < CAPACITY) store<u8>(this.bytes + this.length++, value);
    store<u8>(this.bytes + this.length, 0);
    return this;
  }

  /** Adds text without moving on in the template. */
  raw(text: usize, most: i32 = CAPACITY): Writer {
    for (let at = 0; load<u8>(text + at); at++) {
      const byte = load<u8>(text + at);
      if (at >= most && !continuesCharacter(byte)) return this.byte(0x2e).byte(0x2e).byte(0x2e);
      this.byte(byte);
    }
    return this;
  }

  /** Carries on with another template. */
  add(id: Message): Writer {
    this.rest = templateOf(id);
    return this.advance();
  }

  /** Copies the template up to its next placeholder. */
  advance(): Writer {
    let at = this.rest;
    if (!at) return this;
    while (load<u8>(at) && !(load<u8>(at) == PLACEHOLDER && load<u8>(at, 1) == PLACEHOLDER + 2))
      this.byte(load<u8>(at++));
    this.rest = load<u8>(at) ? at + 2 : 0;
    return this;
  }

  text(text: usize): Writer {
    return this.raw(text, LONGEST_QUOTE).advance();
  }

  quoted(text: usize): Writer {
    return this.byte(QUOTE).raw(text, LONGEST_QUOTE).byte(QUOTE);
  }

  digits(value: u64): Writer {
    if (value > 9) this.digits(value / 10);
    return this.byte(0x30 + i32(value % 10));
  }

  /** The low `count` hexadecimal digits. */
  hex(value: i32, count: i32): Writer {
    for (let shift = (count - 1) * 4; shift >= 0; shift -= 4) {
      const digit = (value >> shift) & 15;
      this.byte(digit + (digit < 10 ? 0x30 : 0x57));
    }
    return this;
  }

  integer(value: i32): Writer {
    if (value < 0) this.byte(0x2d);
    return this.digits(abs(i64(value))).advance();
  }

  /** To four decimals. */
  number(value: f64): Writer {
    if (isNaN(value)) return this.text(templateOf(Message.valueNaN));
    if (value < 0) this.byte(0x2d);
    let size = abs(value);
    if (!isFinite(size)) return this.text(templateOf(Message.valueInfinity));
    let exponent = 0;
    if (size >= 1e14) for (; size >= 10; exponent++) size /= 10;
    const scaled = u64(i64(size * 10_000 + 0.5));
    this.digits(scaled / 10_000);
    let fraction = i32(scaled % 10_000);
    if (fraction) this.byte(0x2e);
    for (; fraction; fraction = (fraction % 1000) * 10) this.byte(0x30 + fraction / 1000);
    if (exponent) this.byte(0x65).digits(exponent);
    return this.advance();
  }

  /** Writes a value that a script passed, as it would look in source code. */
  value(value: Value): Writer {
    const kind = value.kind;
    if (kind == ValueKind.integer) return this.integer(value.integer);
    if (kind == ValueKind.float) return this.number(value.float);
    if (kind == ValueKind.text) return this.quoted(value.text).advance();
    let word = kind == ValueKind.other ? Message.valueOther : Message.valueUndefined;
    if (kind == ValueKind.null) word = Message.valueNull;
    if (kind == ValueKind.boolean) word = value.integer ? Message.valueTrue : Message.valueFalse;
    return this.text(templateOf(word));
  }

  /** Adds the closest name that was offered to spelling.ts, if any was close. */
  suggest(): Writer {
    return closestName() ? this.add(Message.didYouMean).text(closestName()) : this;
  }

  /** Makes the current call throw an error in the script. */
  fail(): void {
    if (!failed()) this.raise(ValueKind.error);
  }

  /** Ends the cart, whatever the script catches: for limits, and for faults found outside a script's own call. */
  stop(): void {
    if (exchange.result.kind != ValueKind.fatal) this.raise(ValueKind.fatal);
  }

  private raise(kind: ValueKind): void {
    exchange.result.kind = kind;
    exchange.result.text = failure.clear().raw(this.bytes).bytes;
  }

  /** Each warning is given once. */
  warn(): void {
    if (failed() || exchange.warning || warned.length == MAX_WARNINGS) return;
    const hash = hashText(this.bytes) >>> 16;
    for (let i = 0; i < warned.length; i++) if (warned.at(i) == hash) return;
    warned.push(hash);
    exchange.warning = warning.clear().raw(this.bytes).bytes;
  }
}
