// Builds a cart for the studio. When only scripts were saved, it compiles just those, to be swapped into the game.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KEYS, POINTER_BUTTON, WHEEL_DOWN, WHEEL_UP } from "../../../runtime/abi/buttons.ts";
import { encode } from "../../../runtime/abi/encode.ts";
import { Chunk } from "../../../runtime/abi/topics/host.ts";
import { buildCart } from "../../build/build-cart.ts";
import { CartFiles } from "../../build/cart-files.ts";
import type { Build, LiveBuild } from "../../build/part.ts";
import { buildCode } from "../../build/scripts/build-code.ts";
import type { Script } from "../../build/scripts/script.ts";
import type { ChunkValues } from "../../build/scripts/split/text.ts";
import { Diagnostics } from "../../support/diagnostics.ts";
import type { Code, StudioBuild } from "../protocol.ts";
import { initialisersOf } from "./initialisers.ts";
import { type Instrumented, instrument } from "./instrument.ts";
import { outlineOf } from "./outline.ts";
import { stillCart } from "./still-cart.ts";

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

/** Keys that are pressed to work the browser or the desktop, with the words by which a script could name them. */
const STRAY_KEY = /^(Alt|Control|Shift|Escape|Tab|CapsLock|F\d+)(Left|Right)?$/;

function strayButtons({ manifest, mentions }: Build, usesPointer: boolean): number[] {
  const controls = JSON.stringify([manifest.controls, manifest.boards]);
  const isNamed = (word: string): boolean => mentions(word) || controls.includes(`"${word}"`);
  const keys = KEYS.flatMap((key, bit) => {
    const [, stem] = STRAY_KEY.exec(key) ?? [];
    return stem && !isNamed(key) && !isNamed(stem) ? [bit] : [];
  });
  return usesPointer ? keys : [...keys, POINTER_BUTTON, WHEEL_UP, WHEEL_DOWN];
}

export function bytesAt(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** A whole build that has succeeded. */
export interface Made {
  build: Build;
  forPage: StudioBuild;
  warnings: string[];
  /** The bytes of every file that it read, by real path. */
  contents: Map<string, Uint8Array>;
  cache: Map<string, unknown>;
  /** By path: the latest of each script and module. */
  probes: Map<string, Instrumented>;
  /** What the parts asked about the scripts' words. A different answer would make a different cart. */
  questions: [words: string[], answer: boolean][];
  base: string;
  code: Code;
  /** The files that are not scripts, or are imported as well. */
  others: Set<string>;
}

export class StudioBuilder {
  /** Every file that any build has asked for. */
  readonly files = new Set<string>();
  /** The build that the game has. */
  made: Made | undefined;
  /** Its `contents`, with the scripts that have been swapped in since. */
  swappedContents: Made["contents"] | undefined;
  private readonly instrumented = new WeakMap<Script, Instrumented>();
  private readonly encoded = new WeakMap<ChunkValues, string>();

  constructor(
    private readonly path: string,
    private readonly allowOutside = false,
  ) {}

  get lastBuild(): Build | undefined {
    return this.made?.build;
  }

  private encodeOnce(chunk: ChunkValues): string {
    if (!this.encoded.has(chunk)) this.encoded.set(chunk, base64(encode(Chunk, chunk)));
    return this.encoded.get(chunk) as string;
  }

  private liveBuild(into: Partial<Made>, { cache, probes }: Made): LiveBuild {
    return {
      begin(build) {
        const { mentions } = build;
        const questions: Made["questions"] = [];
        build.mentions = (...words) => questions[questions.push([words, mentions(...words)]) - 1][1];
        Object.assign(into, { build, questions });
      },
      async cached<T>(key: string, make: () => Promise<T>) {
        // A faulty script gives undefined, which is made again each time so that its fault is reported again.
        cache.set(key, cache.get(key) ?? (await make()));
        return cache.get(key) as T;
      },
      instrument: (script) => {
        const instrumented = this.instrumented.get(script) ?? instrument(script);
        this.instrumented.set(script, instrumented);
        probes.set(script.path, instrumented);
        return instrumented.script;
      },
      onCode: ({ base, presets, scripts, sources, ...shared }) => {
        into.base = JSON.stringify(base.map(({ code, sources }) => [code, sources]));
        into.others = new Set(base.flatMap(({ sources }) => sources?.map(({ path }) => path ?? "") ?? []));
        const chunks = [...scripts].map(([path, chunk]) => [path, this.encodeOnce(chunk)]);
        const initialisers = initialisersOf(sources);
        const lines = Object.fromEntries([...probes].map(([path, one]) => [path, one.lines]).sort());
        const hasDebugger = [...probes.values()].some((one) => one.hasDebugger);
        into.code = {
          ...shared,
          initialisers,
          lines,
          hasDebugger,
          presets: Object.fromEntries(presets),
          scripts: Object.fromEntries(chunks),
        };
      },
    };
  }

  /** Builds from `contents` where it has a file, and else from disk. Throws a `UserError` that lists every fault. */
  async prepare(contents: Made["contents"] = new Map()): Promise<Made> {
    const { path, allowOutside } = this;
    const draft = { contents, cache: new Map(), probes: new Map(), warnings: [] as string[] } as Made;
    let asked: ReadonlySet<string> = new Set();
    const onFiles = (files: ReadonlySet<string>): void => {
      asked = files;
    };
    try {
      const onWarning = (text: string): void => void draft.warnings.push(text);
      const release = await buildCart(path, { allowOutside, contents, onWarning, onFiles });
      const cart = await buildCart(path, { allowOutside, contents, live: this.liveBuild(draft, draft) });
      const { code, build } = draft;
      const usesPointer = build.mentions("pointer", "Pointer", "onClick", "OnClick", "widget");
      const forPage = {
        cart: base64(cart),
        code,
        release: base64(release),
        still: base64(stillCart(release)),
        outline: outlineOf(build),
        editors: build.manifest.editors ?? {},
        usesPointer,
        strayButtons: strayButtons(build, usesPointer || build.mentions("WheelUp", "WheelDown")),
      };
      return { ...draft, forPage };
    } finally {
      for (const file of asked) this.files.add(file);
    }
  }

  adopt(made: Made): void {
    this.made = made;
    this.swappedContents = undefined;
  }

  /** Builds what is on disk, for the game to have. */
  async buildAll(): Promise<StudioBuild> {
    const made = await this.prepare();
    this.adopt(made);
    return made.forPage;
  }

  /** Undefined unless swapping code gives just what a whole build would. Throws a `UserError` for a faulty script. */
  async buildScripts(changed: string[]): Promise<Code | undefined> {
    if (!this.made) return undefined;
    const { build, questions, base, code, others } = this.made;
    const scripts = Object.keys(code.scripts).filter((path) => !others.has(path));
    if (!changed.every((file) => scripts.some((path) => join(build.files.folder, path) === file))) return undefined;
    const draft: Partial<Made> = {};
    const diagnostics = new Diagnostics();
    const fresh: Made["contents"] = new Map();
    const files = new CartFiles(build.files.folder, this.allowOutside, fresh);
    const { words } = await buildCode({ ...build, files, diagnostics, live: this.liveBuild(draft, this.made) });
    for (const file of files.asked) this.files.add(file);
    diagnostics.throwIfFailed();
    const isSame = questions.every(([asked, answer]) => asked.some((word) => words.has(word)) === answer);
    if (!isSame || draft.base !== base) return undefined;
    this.swappedContents = new Map([...this.made.contents, ...fresh]);
    return draft.code;
  }
}
