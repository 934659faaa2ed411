// The generated part of docs/limits.md, from the constants that enforce each limit.
import { constants, limits } from "../../runtime/abi/index.ts";
import { HOST_LIMITS } from "../../runtime/abi/topics/host.ts";
import { DESKTOP_HEAP } from "../../runtime/game.ts";
import { MAX_FILE_BYTES } from "../../tools/build/cart-files.ts";
import { IMPORT_LIMITS } from "../../tools/import/limits.ts";
import { MAX_YAML_ALIASES, MAX_YAML_BYTES, MAX_YAML_DEPTH } from "../../tools/yaml/yaml-file.ts";
import { table } from "./markdown.ts";

const STOPS = "The cart stops";
const REFUSED = "The build fails";
/** QuickJS asks whether to go on once in this many calls and loop turns. */
const STEPS_A_POLL = 10_000;
/** A stack is measured in bytes, which each engine spends differently. tests/sandbox/limits.slow.test.js goes this deep. */
const LEAST_DEPTH = 50;

type ImportLimit = keyof typeof IMPORT_LIMITS;

const IMPORTS: Record<ImportLimit, string> = {
  mapSide: "Cells along a side of an imported map",
  cells: "Cells in all layers of an imported map",
  layers: "Layers in an imported map or an Aseprite file",
  objects: "Objects and collision shapes in an imported map",
  polygonPoints: "Points in an imported polygon",
  nesting: "Nesting of an editor's groups or properties",
  pictureSide: "Pixels along a side of a picture",
  pixels: "Pixels in a picture, in a sprite's frames, in an Aseprite file's cels, or in a map's pictures",
  paintedPixels: "Pixels drawn to flatten an Aseprite file or to cut up a sheet",
  frames: "Frames in a sprite",
  animationSteps: "Steps in a sprite's animations",
  seconds: "Seconds of a sound",
  samples: "Samples in a sound",
  midiBytes: "Bytes in a MIDI file",
  svgElements: "Elements in an SVG, counting one again for each reference to it",
  decodingSeconds: "Seconds to decode one compressed sound, MIDI file, JPEG, GIF, BMP, WebP or SVG",
  fontBytes: "Bytes in a WOFF or WOFF2 font, unpacked",
  fontSize: "A font's size",
  glyphSide: "Any measure of one character, in pixels",
};

const count = (value: number): string => value.toLocaleString("en-US");
const bytes = (size: number): string => (size >> 20 ? `${size >> 20} MB` : `${size >> 10} KB`);
function settable(name: keyof typeof limits): string {
  const limit = limits[name];
  const most = count(limit.max);
  return "default" in limit
    ? `${limit.default}, or \`limits.${name}\` up to ${most}`
    : `${most}, or \`limits.${name}\``;
}

export const limitsTable = (): string =>
  table(
    ["Limit", "Value", "Past it"],
    [
      ["Script heap", `${bytes(DESKTOP_HEAP)}; on a board, [its own](devices.md#ram)`, STOPS],
      ["Stack depth", `${LEAST_DEPTH} calls, or levels of JSON`, STOPS],
      ["Work in a frame", `${count(HOST_LIMITS.MAX_WORK * STEPS_A_POLL)} calls, branches and loop turns`, STOPS],
      ["Promise jobs in a frame", count(HOST_LIMITS.MAX_JOBS), STOPS],
      ["Painting in a frame", `${count(HOST_LIMITS.MAX_PAINTED_PIXELS)} pixels`, STOPS],
      ["Time for a frame", `${HOST_LIMITS.WATCHDOG_MS / 1000} s`, STOPS],
      [
        "Time to load the scripts",
        `as for a frame; on a board, ${HOST_LIMITS.LOADING_MS / 1000} s for all of them`,
        STOPS,
      ],
      ["Objects", settable("objects"), STOPS],
      ["Timers", count(constants.MAX_TIMERS), STOPS],
      ["Contacts", settable("contacts"), STOPS],
      ["Joints", settable("joints"), STOPS],
      ["Bytes of text that scripts make up", settable("text"), STOPS],
      ["Changed tiles", settable("tiles"), STOPS],
      ["Tweens", settable("tweens"), STOPS],
      ["Particle emitters", settable("emitters"), STOPS],
      ["Widgets", settable("widgets"), STOPS],
      ["Saved data", `${bytes(HOST_LIMITS.MAX_SAVE_BYTES)} of JSON`, `${STOPS}, and the earlier save stays`],
      ["Numbers in polygons and heightfields", settable("outlines"), "Setting the shape is an error"],
      ["Particles", settable("particles"), "New ones replace old ones"],
      ["Draw calls in a frame", settable("drawCalls"), "The rest are left out, with a warning"],
      [
        "Log in a frame",
        `${count(HOST_LIMITS.MAX_LOG_LINES)} lines, ${bytes(HOST_LIMITS.MAX_LOG_BYTES)}`,
        "Lines are dropped and counted",
      ],
      ["Nesting of children", `${constants.MAX_NESTING} levels`, `${REFUSED}, or the call throws`],
      [
        "A cart",
        `${bytes(HOST_LIMITS.MAX_CART_BYTES)}; on a board, [its flash](store.md)`,
        "It is neither built nor opened",
      ],
      ["A source file", `${bytes(MAX_FILE_BYTES)}; of YAML, ${bytes(MAX_YAML_BYTES)}`, REFUSED],
      ["YAML", `${MAX_YAML_DEPTH} levels, ${count(MAX_YAML_ALIASES)} uses of aliases`, REFUSED],
      ["A screen", `${count(constants.MAX_SCREEN)} pixels a side`, REFUSED],
      [
        "A map",
        `${constants.MAX_MAP_LAYERS} layers of ${count(2 ** constants.CELL_BITS)} cells, ${count(constants.MAX_TILES)} different tiles, each flip counted`,
        REFUSED,
      ],
      ["A map's cell", `${count(constants.MAX_TILE_SIZE)} pixels a side`, REFUSED],
      ...Object.entries(IMPORTS).map(([name, what]) => [what, count(IMPORT_LIMITS[name as ImportLimit]), REFUSED]),
    ],
  );
