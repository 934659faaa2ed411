// Requests and replies over a line that loses and garbles bytes. docs/link.md gives the messages.
import { UserError } from "../../runtime/user-error.ts";
import { joined } from "./bytes.ts";
import { FieldReader, u8, u16 } from "./fields.ts";
import { encodeFrame, FrameReader } from "./frames.ts";

export interface Wire {
  /** What to call it in messages. */
  name: string;
  write(bytes: Uint8Array): void;
  listen(onBytes: (bytes: Uint8Array) => void, onLost: (cause?: Error | null) => void): void;
  close(): Promise<void>;
}

export interface Reply {
  status: number;
  fields: FieldReader;
}

export class NoAnswerError extends UserError {}

const REPLY_BIT = 0x80;
const HEADER_SIZE = 3;
const SMALLEST_CHUNK = 64;
const LARGEST_CHUNK = 1024;
const RETRY_MS = 300;
// One fault can show as two damaged frames, and should cause one retry.
const SETTLE_MS = 2;

interface Exchange {
  sequence: number;
  onReply(reply: Reply): void;
  onDamage(): void;
  onLost(): void;
}

export class Connection {
  /** Bytes put on the wire so far, retries and framing included. */
  bytesSent = 0;
  /** How much to send or ask for at once. It shrinks while the line is noisy. */
  chunkSize = LARGEST_CHUNK / 4;
  readonly wire: Wire;
  // Random, so that the device does not take the first request for a repeat of the last connection's.
  #sequence = Math.floor(Math.random() * 0x10000);
  #exchange?: Exchange;
  #queue: Promise<unknown> = Promise.resolve();
  #loss?: UserError;

  constructor(wire: Wire) {
    this.wire = wire;
    const reader = new FrameReader();
    wire.listen(
      (bytes) => {
        for (const message of reader.read(bytes)) this.#receive(message);
      },
      (cause) => {
        this.#loss ??= new UserError(
          `The device on ${wire.name} was disconnected${cause ? ` (${cause.message.replace(/\.$/, "")})` : ""}.`,
        );
        this.#exchange?.onLost();
      },
    );
  }

  /** Sends a request, after those before it, until it is answered or `patienceMs` have passed. */
  request(type: number, fields: Uint8Array[], patienceMs: number): Promise<Reply> {
    const reply = this.#queue.then(() => this.#ask(type, fields, patienceMs));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  #receive(message: Uint8Array | "damaged"): void {
    // A message without a header is the device reporting damage.
    if (message === "damaged" || message.length < HEADER_SIZE) {
      this.#exchange?.onDamage();
    } else if (message[0] & REPLY_BIT && message[1] + message[2] * 0x100 === this.#exchange?.sequence) {
      const fields = new FieldReader(message.subarray(HEADER_SIZE));
      this.#exchange.onReply({ status: message[0] & ~REPLY_BIT, fields });
    }
  }

  async #ask(type: number, fields: Uint8Array[], patienceMs: number): Promise<Reply> {
    const sequence = this.#sequence++ & 0xffff;
    const frame = encodeFrame(joined([u8(type), u16(sequence), ...fields]));
    const deadline = performance.now() + patienceMs;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wasDamaged = false;
    try {
      return await new Promise<Reply>((onReply, reject) => {
        const onLost = (): void => reject(this.#loss);
        const send = (): void => {
          if (performance.now() > deadline) {
            const problem = wasDamaged ? "gets or sends only damaged messages" : "stopped answering";
            reject(new NoAnswerError(`The device on ${this.wire.name} ${problem}. Check its cable and power.`));
            return;
          }
          timer = setTimeout(send, RETRY_MS);
          this.bytesSent += frame.length;
          this.wire.write(frame);
        };
        const onDamage = (): void => {
          wasDamaged = true;
          clearTimeout(timer);
          timer = setTimeout(send, SETTLE_MS);
        };
        this.#exchange = { sequence, onReply, onDamage, onLost };
        if (this.#loss) onLost();
        else send();
      });
    } finally {
      clearTimeout(timer);
      this.#exchange = undefined;
      const next = wasDamaged ? this.chunkSize >> 1 : this.chunkSize + SMALLEST_CHUNK;
      this.chunkSize = Math.max(SMALLEST_CHUNK, Math.min(LARGEST_CHUNK, next));
    }
  }
}
