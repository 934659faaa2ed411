// A running cart: the kernel and the VM in one memory. Every TypeScript host is a thin loop round this.
import { Cart, messages } from "./abi/index.ts";
import { Chunk, type Exchange, HEAP_RULES, HOST_LIMITS, Mapping } from "./abi/topics/host.ts";
import { FRAME_RATE, SAMPLE_RATE, UNIT } from "./abi/units.ts";
import { listAt, type View } from "./abi/view.ts";
import { viewCart } from "./cart/cart-file.ts";
import { InputState } from "./input.ts";
import { KernelInstance, kernelImports } from "./kernel-instance.ts";
import { type ObjectState, readObjects } from "./object-reader.ts";
import { Recompiling } from "./recompiling.ts";
import { UserError } from "./user-error.ts";
import { ScriptFault } from "./vm/fault.ts";
import { HostBridge, type HostListeners } from "./vm/host-bridge.ts";
import { defineHostFunctions, type HostFunctions } from "./vm/host-functions.ts";
import { kernelBridge } from "./vm/kernel-bridge.ts";
import { Pieces } from "./vm/pieces.ts";
import { instantiate, type Platform } from "./vm/quickjs.ts";
import { Sandbox } from "./vm/sandbox.ts";

/** What a platform loads once, for all its games. */
export interface Engine {
  quickjs: WebAssembly.Module;
  kernel: WebAssembly.Module;
  rom: Uint8Array;
  /** Runs `work`, and returns false if it had to end it for taking too long. Without one, the host must keep watch. */
  watchdog?(work: () => void): boolean;
}

export interface GameOptions extends HostListeners {
  seed?: number;
  /** Bytes of script heap. */
  heap?: number;
  /** The board whose controls apply. */
  board?: string;
  saved?: string;
  functions?: HostFunctions;
}

export const DESKTOP_HEAP = 16 << 20;
/** The allocator cannot be held to less, and would set no limit at all. */
const LEAST_HEAP = 1024;

const NO_INPUT = new InputState();
const MOST_SAMPLES = Math.ceil(SAMPLE_RATE / FRAME_RATE);

export class Game {
  readonly width: number;
  readonly height: number;
  /** How many frames have run. */
  frame = 0;
  readonly cart: View<typeof Cart>;
  readonly sandbox: Sandbox;
  readonly host: HostBridge;
  readonly exchange: View<typeof Exchange>;
  /** Absent for a cart of version 1, all of whose code is compiled as it loads. */
  pieces: Pieces | undefined;
  /** What the heap held before any of the cart's code ran. */
  readonly interpreterBytes: number;
  private readonly recompiling = new Recompiling();
  private readonly input: View<typeof Exchange>["input"];
  private readonly buttons: Int32Array;
  private readonly readings: Int32Array;
  private readonly data: DataView;
  private readonly pixels: Uint16Array;
  private readonly samples: Int16Array;
  private frameFunction = 0;
  private guarded = false;
  private isOverdrawn = false;
  private failure: UserError | undefined;

  /** Throws a `UserError` for a cart that is damaged, or whose scripts fail as they load. */
  static async load(engine: Engine, cart: Uint8Array, options: GameOptions = {}): Promise<Game> {
    if (cart.length > HOST_LIMITS.MAX_CART_BYTES) {
      throw new UserError(`this file is over the cart size limit of ${HOST_LIMITS.MAX_CART_BYTES >> 20} MB`);
    }
    const heap = options.heap ?? DESKTOP_HEAP;
    if (!(heap <= DESKTOP_HEAP)) throw new UserError(`a script heap holds at most ${DESKTOP_HEAP} bytes, not ${heap}`);
    if (heap < LEAST_HEAP) throw new UserError(messages.outOfMemory);
    const platform = await instantiate(engine.quickjs);
    const { memory, module } = platform;
    const imports = kernelImports(memory, () => kernel.heap);
    const instance = await WebAssembly.instantiate(engine.kernel, imports);
    const kernel: KernelInstance = new KernelInstance(instance, memory, module._malloc, engine.rom, cart);
    try {
      return new Game(engine, platform, kernel, heap, options);
    } catch (error) {
      throw error instanceof ScriptFault ? new UserError(messages.outOfMemory) : error;
    }
  }

  private constructor(
    private readonly engine: Engine,
    platform: Platform,
    readonly kernel: KernelInstance,
    heap: number,
    private readonly options: GameOptions,
  ) {
    const header = viewCart(new DataView(platform.memory.buffer), kernel.cartAt);
    this.width = header.screenWidth;
    this.height = header.screenHeight;
    const pixelsAt = platform.module._malloc(this.width * this.height * 2);
    const samplesAt = platform.module._malloc(MOST_SAMPLES * 2);
    this.sandbox = new Sandbox(platform, { size: heap, scratch: this.width * HEAP_RULES.SCRATCH_A_COLUMN });
    kernel.heap = this.sandbox.heap;
    const { buffer } = platform.memory;
    this.data = new DataView(buffer);
    this.cart = viewCart(this.data, kernel.cartAt);
    this.pixels = new Uint16Array(buffer, pixelsAt, this.width * this.height);
    this.samples = new Int16Array(buffer, samplesAt, MOST_SAMPLES);
    this.exchange = kernel.start(options.seed ?? 0, options.board ?? "");
    this.input = this.exchange.input;
    this.buttons = this.input.buttons;
    this.readings = this.input.readings;
    this.host = new HostBridge(this.sandbox, options, options.saved ?? "");
    this.interpreterBytes = this.sandbox.heap.used - this.kernel.tables().reduce((sum, { bytes }) => sum + bytes, 0);
    this.guard(() => this.loadScripts());
  }

  private readonly warn = (text: string): void => {
    this.options.onWarning?.(this.kernel.report(`warning: ${text}`, this.sandbox.trace(), true));
  };

  private loadScripts(): void {
    const { sandbox, data } = this;
    sandbox.defineFunction("$kernel", kernelBridge(sandbox, this.kernel, this.warn));
    sandbox.defineFunction("$host", this.host.call);
    sandbox.defineBuffer("$memory", this.exchange.shared, this.exchange.sharedSize);
    defineHostFunctions(sandbox, this.options.functions ?? {});
    // The code is compiled where it lies, as a device compiles it from flash.
    const chunks = listAt(Chunk, data, this.kernel.cartAt + Cart.places.chunks.offset);
    const codeOf = (index: number): [number, number] => {
      const code = chunks.start + index * chunks.stride + Chunk.places.code.offset;
      return [code + data.getInt32(code, true), data.getUint32(code + 4, true)];
    };
    const count = Math.min(this.cart.pieces >>> 0, chunks.count);
    const trimPiece = this.cart.trimPiece >>> 0 < count ? this.cart.trimPiece : 0;
    const hasPlaces = (index: number): boolean =>
      listAt(Mapping, data, chunks.start + index * chunks.stride + Chunk.places.mappings.offset).count > 0;
    const onCompile = (id: number, bytes: number): void => this.recompiling.note(id, bytes);
    if (count) this.pieces = new Pieces(sandbox, { count, trimPiece, codeOf, hasPlaces, onCompile });
    for (let index = count; index < chunks.count; index++) sandbox.evaluateAt(...codeOf(index), `#${index}`);
    this.frameFunction = sandbox.globalValue("$frame");
  }

  /**
   * Runs work that enters the VM, under the watchdog, and turns a fault into a `UserError`. Starting the watchdog costs
   * more than a small frame does, so a host in a hurry steps several frames inside one call of this.
   */
  guard(work: () => void): void {
    if (this.failure) throw this.failure;
    this.watch(work);
  }

  private watch(work: () => void): void {
    const { watchdog } = this.engine;
    const isOutermost = !this.guarded;
    this.guarded = true;
    try {
      if (!watchdog || !isOutermost) work();
      else if (!watchdog(work)) {
        let trace = "";
        watchdog(() => {
          trace = this.sandbox.lastTrace();
        });
        throw new ScriptFault({ limit: "tooSlow" }, trace);
      }
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      const { cause, trace } = error;
      this.failure = new UserError(
        this.kernel.report("text" in cause ? cause.text : messages[cause.limit], trace, false),
      );
      throw this.failure;
    } finally {
      this.guarded = !isOutermost;
    }
  }

  /** Runs one frame. Throws a `UserError` if the cart fails, and the same one from then on. */
  step(input: InputState = NO_INPUT): void {
    this.buttons.set(input.buttons);
    this.readings.set(input.readings);
    this.input.pointerX = input.pointerX;
    this.input.pointerY = input.pointerY;
    this.host.beginFrame();
    this.guard(() => this.sandbox.call(this.frameFunction));
    this.frame++;
    this.pieces?.endFrame();
    if (this.recompiling.endFrame(this.frame))
      this.options.onWarning?.(`warning: ${this.recompiling.describe(this.cart.chunks)}`);
  }

  /** The last frame as RGB565, row by row from `top`, also after a failure. The next call overwrites it. It can fail as `step` does. */
  render(top = 0, rows = this.height): Uint16Array {
    this.preview(top, rows);
    this.checkPicture();
    return this.pixels;
  }

  /** The same, but a picture with too much in it is only left unfinished. */
  preview(top = 0, rows = this.height): Uint16Array {
    this.watch(() => {
      this.isOverdrawn = !this.kernel.exports.render(this.pixels.byteOffset, top, rows);
    });
    return this.pixels;
  }

  /** Fails the cart if the last picture had too much in it. */
  checkPicture(): void {
    if (!this.isOverdrawn || this.failure) return;
    this.watch(() => {
      throw new ScriptFault({ limit: "tooMuchDrawing" });
    });
  }

  /** The last frame's sound. Call it once for every frame, or never. The next call overwrites it. */
  mix(): Int16Array {
    return this.samples.subarray(0, this.kernel.exports.mix(this.samples.byteOffset));
  }

  /** Adds the last frame to `hash`, given what `render` and `mix` returned for it. */
  addToHash(pixels: Uint16Array, samples: Int16Array): void {
    const { exports } = this.kernel;
    exports.hashObjects();
    exports.hashHalfWords(pixels.byteOffset, pixels.length);
    exports.hashHalfWords(samples.byteOffset, samples.length);
  }

  get hash(): string {
    return this.data.getBigUint64(this.kernel.exports.hash(), true).toString(16).padStart(16, "0");
  }

  /** A copy of every object's properties, by slot. A script's own fields stay in the VM. */
  objects(): ObjectState[] {
    return readObjects(this.data, this.kernel);
  }

  /** What the cart last wrote to each of its pins, from 0 to 1. */
  get outputs(): Record<string, number> {
    return Object.fromEntries(this.cart.pins.map(({ name }, pin) => [name, this.exchange.outputs[pin] / UNIT]));
  }

  /** Of the backlight, from 0 to 1. */
  get brightness(): number {
    return (UNIT - this.exchange.dimming) / UNIT;
  }

  object(name: string): ObjectState | undefined {
    return readObjects(this.data, this.kernel, name)[0];
  }
}
