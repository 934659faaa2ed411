// From a cart's folder to its bytes. The same sources always give the same bytes, and none of the cart's code is run.

import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Values } from "../../runtime/abi/encode.ts";
import { type Cart, type Limits, laterProperties, limits } from "../../runtime/abi/index.ts";
import { toUnits } from "../../runtime/abi/scaling.ts";
import { HOST_LIMITS } from "../../runtime/abi/topics/host.ts";
import { ACCELERATION } from "../../runtime/abi/units.ts";
import { writeCart } from "../../runtime/cart/write-cart.ts";
import { UserError } from "../../runtime/user-error.ts";
import { Diagnostics } from "../support/diagnostics.ts";
import { didYouMean } from "../support/suggest.ts";
import { entriesOf, placeOf, textAt } from "../yaml/yaml-file.ts";
import { CartFiles } from "./cart-files.ts";
import { controlsOf } from "./controls.ts";
import { Inheritance } from "./inherit.ts";
import { findManifest, readManifest } from "./manifest.ts";
import type { Build, LiveBuild } from "./part.ts";
import { part as audio } from "./parts/audio/part.ts";
import { part as effects } from "./parts/effects/part.ts";
import { part as graphics } from "./parts/graphics/part.ts";
import { part as map } from "./parts/map/part.ts";
import { part as physics } from "./parts/physics/part.ts";
import { part as pins } from "./parts/pins/part.ts";
import { buildCode } from "./scripts/build-code.ts";
import { StringTable } from "./string-table.ts";
import { templatesOf } from "./templates.ts";

export interface BuildOptions {
  onWarning?(text: string): void;
  /** Lets the cart pack files from outside its folder. */
  allowOutside?: boolean;
  /** Parts of the API to link even if no script names them. */
  link?: string[];
  /** Given the cart's folder, and the names of its scripts' shared variables. */
  onVariables?(folder: string, names: string[]): void;
  live?: LiveBuild;
  /** Bytes to use in place of files, by real path. Every other file that is read is added. */
  contents?: Map<string, Uint8Array>;
  /** Given the set that will hold every file that the build asks for, whether or not it succeeds. */
  onFiles?(paths: ReadonlySet<string>): void;
}

const DEFAULT_SIDE = 240;
const DEFAULT_GRAVITY = 400;

function startScene({ manifest, scenes, diagnostics }: Build): number {
  if (manifest.start === undefined) return 0;
  const start = textAt(manifest, "start");
  const names = scenes.map(({ name }) => name);
  if (!names.includes(start) && !diagnostics.dropped.has(start)) {
    diagnostics.error(placeOf(manifest, "start"), `there is no scene named "${start}".${didYouMean(start, names)}`);
  }
  return names.indexOf(start);
}

/** Tables grow with use, so a limit that the manifest leaves out is the highest that there is. */
function limitsOf({ manifest, scenes, diagnostics }: Build): Values<typeof Limits> {
  const largest = scenes.reduce((most, scene) => (scene.objects.length > most.objects.length ? scene : most));
  const defaults = Object.entries(limits).map(([name, limit]) => [
    name,
    "default" in limit ? limit.default : limit.max,
  ]);
  const chosen = { ...Object.fromEntries(defaults), ...manifest.limits };
  if (chosen.objects < largest.objects.length) {
    diagnostics.error(
      placeOf(manifest.limits ?? {}, "objects"),
      `the scene "${largest.name}" has ${largest.objects.length} objects, which is over this limit.`,
    );
  }
  return chosen;
}

/** `path` is a cart's folder or its manifest. Throws a `UserError` that lists every fault. */
export async function buildCart(path: string, options: BuildOptions = {}): Promise<Uint8Array> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${path}: there is no such file or folder.`);
  const files = new CartFiles(stats.isDirectory() ? path : dirname(path), options.allowOutside, options.contents);
  options.onFiles?.(files.asked);
  const diagnostics = new Diagnostics(options.onWarning);
  const source = readManifest(stats.isDirectory() ? findManifest(path) : basename(path), files, diagnostics);
  const { manifest } = source;
  if (!source.scenes.size) source.scenes.set("main", {});

  const inheritance = new Inheritance(source.prefabs, source.scenes, diagnostics);
  const strings = new StringTable();
  let words = new Set<string>();
  let codeWords = new Set<string>();
  const build: Build = {
    live: options.live,
    manifest,
    screen: { width: manifest.screen?.width ?? DEFAULT_SIDE, height: manifest.screen?.height ?? DEFAULT_SIDE },
    diagnostics,
    files,
    importContext: {
      read: (file) => files.read(file),
      list: (folder) => files.list(folder),
      warn: (message) => diagnostics.warn(undefined, message),
    },
    assets: entriesOf(manifest.assets).map(([name, asset]) => ({
      name,
      options: typeof asset === "string" ? { file: asset } : asset,
      place: placeOf(manifest.assets ?? {}, name),
    })),
    scenes: [...source.scenes.keys()].map((name) => ({
      name,
      spec: inheritance.scene(name),
      added: new Map(),
      objects: [],
    })),
    prefabs: new Map([...source.prefabs.keys()].map((name) => [name, inheritance.prefab(name)])),
    string: (text) => strings.handleOf(text),
    mentions: (...wanted) => wanted.some((word) => words.has(word)),
    codeMentions: (word) => codeWords.has(word),
    words: () => ({ all: words, code: codeWords }),
    features: new Set(),
  };
  options.live?.begin(build);
  const parts = await Promise.all([graphics, map, physics, effects, audio, pins].map((part) => part(build)));

  for (const scene of build.scenes) {
    for (const part of parts) part.prepareScene?.(scene);
    scene.objects = inheritance.objectsOf(scene.spec);
  }
  const code = await buildCode(build, options.link);
  ({ words, codeWords } = code);
  if (words.has("dynamic")) build.features.add("dynamicBodies");
  for (const [name, { dynamicOnly }] of Object.entries(laterProperties))
    if (words.has(dynamicOnly ? "dynamic" : name)) build.features.add(name);
  const halfRate = manifest.stepRate === 30;
  if (halfRate) build.features.add("halfRate");
  if (!diagnostics.failed) options.onVariables?.(files.folder, code.variables);

  const prefabs = [["", [{ name: "", spec: {} }]] as const, ...build.prefabs].map(([name, objects]) => ({
    name: build.string(name),
    objects: templatesOf([...objects], build, parts),
  }));
  const scenes = build.scenes.map((scene) =>
    Object.assign(
      {
        name: build.string(scene.name),
        gravity: toUnits(scene.spec.gravity ?? DEFAULT_GRAVITY, ACCELERATION),
        ...build.screen,
        objects: templatesOf(scene.objects, build, parts),
      },
      ...parts.map((part) => part.scene?.(scene)),
    ),
  );
  const contents: Values<typeof Cart> = Object.assign(
    {
      name: source.name,
      title: (manifest.title ?? null) === null ? source.name : textAt(manifest, "title"),
      version: (manifest.version ?? null) === null ? "" : textAt(manifest, "version"),
      screenWidth: build.screen.width,
      screenHeight: build.screen.height,
      crop: manifest.screen?.fit === "crop",
      halfRate,
      startScene: startScene(build),
      controls: controlsOf(manifest, diagnostics),
      prefabs,
      scenes,
      chunks: code.chunks,
      pieces: code.pieces,
      trimPiece: code.trimPiece,
    },
    ...parts.map((part) => part.cart?.()),
    { limits: limitsOf(build), features: [...build.features].sort().map((bytes) => ({ bytes })) },
  );
  diagnostics.throwIfFailed();
  const cart = writeCart({ ...contents, ...strings.values() });
  if (cart.length > HOST_LIMITS.MAX_CART_BYTES) {
    throw new UserError(
      `the cart would be ${Math.ceil(cart.length / 2 ** 20)} MB, which is over the cart size limit of ${HOST_LIMITS.MAX_CART_BYTES >> 20} MB.`,
    );
  }
  return cart;
}
