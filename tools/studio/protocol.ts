// What passes between the studio's server and its page, as JSON. Bytes are in base 64.
import type { HeapOffer } from "../boards/ram.ts";
import type { Editor } from "../build/editors.ts";

/** The part of a cart's code that can be swapped as it runs. */
export interface Code {
  /** The shared variables' names, and the code that declares them. */
  variables: string[];
  declarations: string;
  /** The first values, as code, of those that are set when a scene loads. */
  presets: Record<string, string>;
  /** By path: an encoded `Chunk`. */
  scripts: Record<string, string>;
}

export interface StudioBuild {
  /** With the whole API and swappable scripts. */
  cart: string;
  code: Code;
  /** As `cartwheel build` makes it: what the heap is measured by, and what a replay names. */
  release: string;
  editors: Record<string, Editor>;
  /** For each object of a scene that inherits a prefab. */
  heirs: { scene: string; name: string; prefab: string }[];
  /** If the cart does not read the pointer, a click on the game selects an object instead. */
  usesPointer: boolean;
}

export interface BoardInfo extends HeapOffer {
  name: string;
  title: string;
  panel: { width: number; height: number; mono: boolean };
  /** What its display's bus can carry in a 60th of a second, if that is known. */
  wireBytes?: number;
  /** The bits of the input that it can set. */
  buttons: number[];
}

/** Which object a value is to be kept for: its name, after those of its ancestors. */
export type Home = { scene: string; names: string[] } | { prefab: string; names: string[] };

export type ServerMessage =
  | { type: "hello"; boards: BoardInfo[]; board?: string }
  /** With `swapped`, the build holds only scripts that the page has already swapped in. */
  | { type: "build"; build: StudioBuild; swapped: boolean; warnings: string[] }
  | { type: "swap"; code: Code }
  | { type: "broken"; text: string }
  | { type: "source"; path: string; line: number; text: string }
  | { type: "notice"; text: string; failed: boolean }
  | { type: "device"; following: boolean; text: string };
