// Builds a cart for the studio. When only scripts were saved, it compiles just those, to be swapped into the game.
import { join } from "node:path";
import { encode } from "../../../runtime/abi/encode.ts";
import { Chunk } from "../../../runtime/abi/topics/host.ts";
import { buildCart } from "../../build/build-cart.ts";
import type { Build, LiveBuild } from "../../build/part.ts";
import { buildCode } from "../../build/scripts/build-code.ts";
import type { ChunkValues } from "../../build/scripts/split/text.ts";
import { Diagnostics } from "../../support/diagnostics.ts";
import type { Code, StudioBuild } from "../protocol.ts";

const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

const heirsIn = ({ scenes }: Build): StudioBuild["heirs"] =>
  scenes.flatMap(({ name: scene, spec }) =>
    Object.entries(spec.objects ?? {}).flatMap(([name, object]) =>
      object?.inherit === undefined ? [] : { scene, name, prefab: `${object.inherit}` },
    ),
  );

interface Made {
  build: Build;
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
  private made: Made | undefined;
  private cache = new Map<string, unknown>();
  private readonly encoded = new WeakMap<ChunkValues, string>();

  constructor(
    private readonly path: string,
    private readonly allowOutside = false,
  ) {}

  /** The last that succeeded. */
  get lastBuild(): Build | undefined {
    return this.made?.build;
  }

  private encodeOnce(chunk: ChunkValues): string {
    if (!this.encoded.has(chunk)) this.encoded.set(chunk, base64(encode(Chunk, chunk)));
    return this.encoded.get(chunk) as string;
  }

  private liveBuild(into: Partial<Made>): LiveBuild {
    const { cache } = this;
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
      onCode: ({ base, presets, scripts, ...shared }) => {
        into.base = JSON.stringify(base.map(({ code, sources }) => [code, sources]));
        into.others = new Set(base.flatMap(({ sources }) => sources?.map(({ path }) => path ?? "") ?? []));
        const chunks = [...scripts].map(([path, chunk]) => [path, this.encodeOnce(chunk)]);
        into.code = { ...shared, presets: Object.fromEntries(presets), scripts: Object.fromEntries(chunks) };
      },
    };
  }

  /** Throws a `UserError` that lists every fault. */
  async buildAll(onWarning: (text: string) => void): Promise<StudioBuild> {
    const { path, allowOutside } = this;
    const draft: Partial<Made> = {};
    let asked: ReadonlySet<string> = new Set();
    const onFiles = (files: ReadonlySet<string>): void => {
      asked = files;
    };
    try {
      const release = await buildCart(path, { allowOutside, onWarning, onFiles });
      this.cache = new Map();
      const cart = await buildCart(path, { allowOutside, live: this.liveBuild(draft) });
      this.made = draft as Made;
      const { code, build } = this.made;
      return {
        cart: base64(cart),
        code,
        release: base64(release),
        editors: build.manifest.editors ?? {},
        heirs: heirsIn(build),
        usesPointer: build.mentions("pointer", "Pointer", "onClick", "OnClick", "widget"),
      };
    } finally {
      for (const file of asked) this.files.add(file);
    }
  }

  /** Undefined unless swapping code gives just what a whole build would. Throws a `UserError` for a faulty script. */
  async buildScripts(changed: string[]): Promise<Code | undefined> {
    if (!this.made) return undefined;
    const { build, questions, base, code, others } = this.made;
    const scripts = Object.keys(code.scripts).filter((path) => !others.has(path));
    if (!changed.every((file) => scripts.some((path) => join(build.files.folder, path) === file))) return undefined;
    const draft: Partial<Made> = {};
    const diagnostics = new Diagnostics();
    const { words } = await buildCode({ ...build, diagnostics, live: this.liveBuild(draft) });
    for (const file of build.files.asked) this.files.add(file);
    diagnostics.throwIfFailed();
    const isSame = questions.every(([asked, answer]) => asked.some((word) => words.has(word)) === answer);
    return isSame && draft.base === base ? draft.code : undefined;
  }
}
