// How each topic of the engine takes part in a build. Each has a folder in parts/, with part.ts for these steps
// and schema.ts for its keys in the manifest.
import type { Values } from "../../runtime/abi/encode.ts";
import type { Cart, Scene } from "../../runtime/abi/index.ts";
import type { ImportContext, Sprite } from "../import/model.ts";
import type { Diagnostics, Place } from "../support/diagnostics.ts";
import type { CartFiles } from "./cart-files.ts";
import type { ObjectSpec } from "./object-schema.ts";
import type { AssetSpec, Manifest, SceneSpec } from "./schema.ts";
import type { Script } from "./scripts/script.ts";
import type { ChunkValues } from "./scripts/split/text.ts";

export interface Asset {
  name: string;
  options: AssetSpec;
  place: Place | undefined;
  /** A picture that a map brings with it, added in `prepareScene`: there is no file to read. */
  sprite?: Sprite;
}

/** An object with everything that it inherits, and without its children, which follow it in the same list. */
export interface FlatObject {
  name: string;
  spec: ObjectSpec;
  parent?: FlatObject;
}

/** A cell of an inline map. `layer` is an index in its `layers`, or 0 if it has only `rows`. */
export interface MapCell {
  layer: number;
  column: number;
  row: number;
}

export interface BuiltScene {
  name: string;
  /** With everything that it inherits. `placeOf(spec, key)` knows where each value was written. */
  spec: SceneSpec;
  /** By name, the objects that an inline map placed, and those that stand for the map or the walls. */
  added: Map<string, MapCell | "standIn">;
  /** Empty until every part's `prepareScene` has run. */
  objects: FlatObject[];
}

/** Makes a build for the studio, whose scripts can be swapped as it runs. */
export interface LiveBuild {
  /** Called once the manifest is read, before any part sees the build. */
  begin(build: Build): void;
  /** `make`'s result, or an earlier one for that key. */
  cached<T>(key: string, make: () => Promise<T>): Promise<T>;
  /** A script or a module, with the debugger's probes in it. */
  instrument(script: Script): Script;
  /** Given the code in its parts: `base` is the API and the modules, which cannot be swapped. */
  onCode(code: {
    base: ChunkValues[];
    variables: string[];
    declarations: string;
    presets: Map<string, string>;
    sources: Script[];
    scripts: Map<string, ChunkValues>;
  }): void;
}

export interface Build {
  live?: LiveBuild;
  manifest: Manifest;
  screen: { width: number; height: number };
  diagnostics: Diagnostics;
  files: CartFiles;
  importContext: ImportContext;
  assets: Asset[];
  scenes: BuiltScene[];
  /** Each with its children. */
  prefabs: Map<string, FlatObject[]>;
  /** The handle of a string in the cart. */
  string(text: string): number;
  /** Whether the scripts or the objects have any of these as a name, a key or a string. Known after `prepareScene`. */
  mentions(...words: string[]): boolean;
  /** The same of the scripts and their modules alone. */
  codeMentions(word: string): boolean;
  /** The words that those two look among. */
  words(): { all: ReadonlySet<string>; code: ReadonlySet<string> };
  /** Add those of the ABI that the cart needs. A later property is added once the cart mentions it. */
  features: Set<string>;
}

/** An object's row, in stored units. */
export type EntityValues = Record<string, number | boolean>;

/** The steps run in this order. A fault goes to `diagnostics`, and the build carries on to find the others. */
export interface CartPart {
  /** May replace `scene.spec`, with `overlay`, to add objects. */
  prepareScene?(scene: BuiltScene): void;
  /** The row already has the properties as written, or their defaults. A `word` such as "auto" is left to its part. */
  object?(object: FlatObject, entity: EntityValues): void;
  scene?(scene: BuiltScene): Values<typeof Scene>;
  cart?(): Values<typeof Cart>;
}
