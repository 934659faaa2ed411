// What passes between the studio's server and its page, as JSON. Bytes are in base 64.
import type { BoardPins } from "../boards/pins.ts";
import type { HeapOffer } from "../boards/ram.ts";
import type { Editor } from "../build/editors.ts";
import type { AssetSpec } from "../build/schema.ts";
import type { FunctionCost } from "../estimate/profile.ts";

/** What a probe says of its statement: that it is its function's first, or `debugger`. */
export const ProbeFlag = { entry: 1, stops: 2 };

/** The part of a cart's code that can be swapped as it runs. */
export interface Code {
  /** The shared variables' names, and the code that declares them. */
  variables: string[];
  declarations: string;
  /** The first values, as code, of those that are set when a scene loads. */
  presets: Record<string, string>;
  /** By path, or "" for the shared ones: a checksum of each top-level variable's first value, as code. */
  initialisers: Record<string, Record<string, string>>;
  /** By the path of each script and module: the lines at which the debugger can stop. */
  lines: Record<string, number[]>;
  hasDebugger: boolean;
  /** By path: an encoded `Chunk`. */
  scripts: Record<string, string>;
}

/** An object as the cart's files declare it. */
export interface Declared {
  /** Where it is declared. Unlike a slot or a generated name, this means the same object in the next build. */
  id: string;
  /** Where its values can be kept: with the object, and then with the prefab that it inherits. */
  homes: { id: string; title: string }[];
  /** The Tiled or LDtk file that places it. */
  mapFile?: string;
}

export interface MapInfo {
  tileSize: number[];
  legend: Record<string, { image?: string; frame?: number; color?: string; prefab?: string; title: string }>;
  /** Those that have rows. `index` counts the others too. */
  layers: { index: number; name: string; offset: number[]; parallax: number[]; columns: number; rows: number }[];
}

export interface SceneInfo {
  name: string;
  /** In the order of the cart's templates. */
  objects: Declared[];
  /** A string is the path of a map editor's file. */
  map?: MapInfo | string;
}

export interface SpriteInfo {
  name: string;
  file?: string;
  width: number;
  height: number;
  /** RGBA. A sprite that is too large to draw in has none. */
  frames: string[];
  /** Each step is a frame and its seconds. */
  animations: { name: string; steps: number[][] }[];
  /** Why it cannot be drawn in. */
  readOnly?: string;
}

export type ToneSettings = NonNullable<AssetSpec["tone"]>;

/** What the editors show of the cart's files. */
export interface Outline {
  scenes: SceneInfo[];
  start: string;
  prefabs: { name: string; objects: Declared[]; image?: string; color?: string }[];
  sprites: SpriteInfo[];
  sounds: { name: string; file?: string; tone?: ToneSettings; music?: string }[];
}

export interface StudioBuild {
  /** With the whole API and swappable scripts. */
  cart: string;
  code: Code;
  /** As `cartwheel build` makes it: what the heap is measured by, and what a replay names. */
  release: string;
  /** With no code and a wider screen, for the editors. */
  still: string;
  outline: Outline;
  editors: Record<string, Editor>;
  /** If the cart does not read the pointer, a click on the game selects an object instead. */
  usesPointer: boolean;
  /** Bits of the input, such as Alt's, that are pressed for other reasons and that this cart does not name. */
  strayButtons: number[];
}

export interface BoardInfo extends HeapOffer {
  name: string;
  title: string;
  panel: { width: number; height: number; mono: boolean };
  /** What its display's bus can carry in a 60th of a second, if that is known. */
  wireBytes?: number;
  /** The bits of the input that it can set. */
  buttons: number[];
  pins: BoardPins;
}

/** How a write, an undo or a redo ended. `made` is the id of the object, or the name of the asset, to select. */
export interface Outcome {
  failed: boolean;
  text: string;
  made?: string;
}

export type ServerMessage =
  | { type: "hello"; boards: BoardInfo[]; board?: string }
  /** With `swapped`, the build differs at most in scripts that the page has already swapped in. */
  | { type: "build"; build: StudioBuild; swapped: boolean; warnings: string[] }
  | { type: "swap"; code: Code }
  | { type: "broken"; text: string }
  | { type: "source"; path: string; line: number; text: string }
  | { type: "notice"; text: string; failed: boolean }
  | ({ type: "outcome"; ticket: number } & Outcome)
  | { type: "profile"; ticket: number; costs?: FunctionCost[]; failure?: string }
  /** What the next undo and redo would take back and do again. */
  | { type: "history"; undo?: string; redo?: string }
  | { type: "device"; following: boolean; text: string; failed?: boolean };
