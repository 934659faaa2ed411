// Instruments a WebAssembly module so that, as it runs, it adds up about how many rv32 instructions it would take. It
// edits the binary directly, because a round trip through wabt's text format takes minutes for QuickJS.

const [UNREACHABLE, BLOCK, LOOP, IF, ELSE, END, BR, BR_IF, BR_TABLE, RETURN] = [0, 2, 3, 4, 5, 11, 12, 13, 14, 15];
const [I32_CONST, I64_CONST, F32_CONST, F64_CONST, I64_LOAD, I64_STORE, I64_ADD] = [65, 66, 67, 68, 41, 55, 124];
const PREFIX = 0xfc;
const CODE_SECTION = 10;
const HEADER_SIZE = 8;
const ENDS_A_RUN = new Set([UNREACHABLE, LOOP, IF, ELSE, END, BR, BR_IF, BR_TABLE, RETURN]);
/** Instructions behind the prefix are numbered from here. */
const PREFIXED = 0x100;

/** Its opcodes, how many variable-length operands follow, and about how many rv32imac instructions it becomes. */
const INSTRUCTIONS: Record<string, [first: number, last: number, operands: number, weight: number]> = {
  "unreachable, nop": [0x00, 0x01, 0, 0],
  "block, loop": [BLOCK, LOOP, 1, 0],
  if: [IF, IF, 1, 1],
  else: [ELSE, ELSE, 0, 0],
  end: [END, END, 0, 0],
  "br, br_if": [BR, BR_IF, 1, 1],
  br_table: [BR_TABLE, BR_TABLE, 1, 5],
  return: [RETURN, RETURN, 0, 1],
  call: [0x10, 0x10, 1, 10],
  call_indirect: [0x11, 0x11, 2, 14],
  drop: [0x1a, 0x1a, 0, 0],
  select: [0x1b, 0x1b, 0, 2],
  "local.get, set, tee": [0x20, 0x22, 1, 0],
  "global.get, set": [0x23, 0x24, 1, 1],
  "loads and stores": [0x28, 0x3e, 2, 1],
  "i64.load": [I64_LOAD, I64_LOAD, 2, 2],
  "i64.store": [I64_STORE, I64_STORE, 2, 2],
  "memory.size, grow": [0x3f, 0x40, 1, 1],
  "integer constants": [I32_CONST, I64_CONST, 1, 0],
  "float constants": [F32_CONST, F64_CONST, 0, 2],
  "i32 comparisons, which join their branch": [0x45, 0x4f, 0, 0],
  "i64 comparisons": [0x50, 0x5a, 0, 2],
  "float comparisons": [0x5b, 0x66, 0, 30],
  "i32.clz, ctz, popcnt": [0x67, 0x69, 0, 15],
  "i32 arithmetic": [0x6a, 0x76, 0, 1],
  "i32 rotations": [0x77, 0x78, 0, 3],
  "i64 arithmetic": [0x79, 0x8a, 0, 2],
  "i64 division": [0x7f, 0x82, 0, 60],
  "float arithmetic": [0x8b, 0xa6, 0, 70],
  "f64.abs, neg": [0x99, 0x9a, 0, 1],
  "f64.sqrt": [0x9f, 0x9f, 0, 500],
  "f64.mul": [0xa2, 0xa2, 0, 100],
  "f64.div": [0xa3, 0xa3, 0, 150],
  "i32.wrap": [0xa7, 0xa7, 0, 0],
  "to and from floats": [0xa8, 0xbb, 0, 30],
  "i64.extend": [0xac, 0xad, 0, 1],
  reinterpret: [0xbc, 0xbf, 0, 0],
  "sign extension": [0xc0, 0xc4, 0, 2],
  "saturating truncation": [PREFIXED, PREFIXED + 7, 0, 30],
  "memory.copy": [PREFIXED + 10, PREFIXED + 10, 2, 40],
  "memory.fill": [PREFIXED + 11, PREFIXED + 11, 1, 40],
};

/** By opcode. A later line above overrides an earlier one. */
const shapes: { operands: number; weight: number }[] = [];
for (const [first, last, operands, weight] of Object.values(INSTRUCTIONS))
  for (let opcode = first; opcode <= last; opcode++) shapes[opcode] = { operands, weight };

/** LEB128 that reads the same whether signed or not. */
const leb = (value: number): number[] => (value < 64 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);

function sized(parts: Uint8Array[]): Uint8Array {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([Uint8Array.from(leb(bytes.length)), bytes]);
}

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  skip(numbers: number): void {
    for (let left = numbers; left > 0; left--) this.number();
  }

  sized(): Uint8Array {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

function countInFunction(body: Uint8Array, address: number): Uint8Array {
  const place = [3, ...leb(address)];
  const [before, after] = [
    [I32_CONST, 0, I32_CONST, 0, I64_LOAD, ...place, I64_CONST],
    [I64_ADD, I64_STORE, ...place],
  ];
  const reader = new Reader(body);
  reader.skip(2 * reader.number());
  const counted: number[] = [];
  let [copied, weight] = [0, 0];
  while (reader.at < body.length) {
    const start = reader.at++;
    const opcode = body[start] === PREFIX ? PREFIXED + reader.number() : body[start];
    const shape = shapes[opcode];
    if (!shape) throw new Error(`WebAssembly's opcode ${opcode} has no weight`);
    reader.skip(shape.operands + (opcode === BR_TABLE ? reader.number() : 0));
    reader.at += opcode === F32_CONST ? 4 : opcode === F64_CONST ? 8 : 0;
    weight += shape.weight;
    if (!ENDS_A_RUN.has(opcode)) continue;
    while (copied < start) counted.push(body[copied++]);
    if (weight) counted.push(...before, ...leb(weight), ...after);
    weight = 0;
  }
  return sized([Uint8Array.from(counted), body.subarray(copied)]);
}

/** Each straight run of instructions adds its weight to the 64 bits at `address`. */
export function addCounting(wasm: Uint8Array, address: number): Uint8Array<ArrayBuffer> {
  const module = new Reader(wasm.subarray(HEADER_SIZE));
  const parts = [wasm.subarray(0, HEADER_SIZE)];
  while (module.at < module.bytes.length) {
    const id = module.number();
    const section = new Reader(module.sized());
    let contents = [section.bytes];
    if (id === CODE_SECTION) {
      const bodies = Array.from({ length: section.number() }, () => countInFunction(section.sized(), address));
      contents = [Uint8Array.from(leb(bodies.length)), ...bodies];
    }
    parts.push(Uint8Array.of(id), sized(contents));
  }
  return Buffer.concat(parts);
}
