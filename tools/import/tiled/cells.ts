// Decodes the cells of a Tiled tile layer.
import { inflate, unzstd } from "../compression.ts";
import type { Fields } from "../json.ts";
import type { MapParts } from "../map-parts.ts";
import { type Box, CELL_TILE_MASK } from "../model.ts";
import { quote, refuse } from "../refuse.ts";

/** A rectangle of global tile ids with their flip bits. Its box is in cells. */
export interface Chunk extends Box {
  gids: Uint32Array;
}

export function readChunks(layer: Fields, infinite: boolean, parts: MapParts): Chunk[] {
  const isEmpty = (data: unknown): boolean =>
    Array.isArray(data) ? data.length === 0 : typeof data !== "string" || data.trim() === "";
  if (infinite && !layer.has("chunks") && isEmpty(layer.get("data"))) return [];
  return layer.records("chunks", [layer.values]).map((chunk) => {
    const [width, height] = [chunk.count("width"), chunk.count("height")];
    parts.countStoredCells(layer.place, width * height);
    const gids = new Uint32Array(width * height);
    const encoding = layer.text("encoding", "csv");
    if (encoding === "base64") readBase64(chunk, layer.text("compression", ""), gids);
    else if (encoding === "csv") readNumbers(chunk, gids);
    else refuse(layer.place, `the encoding ${quote(encoding)} is not supported`);
    return { x: chunk.integer("x", 0), y: chunk.integer("y", 0), width, height, gids };
  });
}

const sizeOf = (chunk: Fields): string => `${chunk.count("width")}x${chunk.count("height")} cells`;

function readNumbers(chunk: Fields, gids: Uint32Array): void {
  const data = chunk.get("data");
  const values = typeof data === "string" ? (data.match(/[^\s,]+/g) ?? []) : chunk.list("data");
  if (values.length !== gids.length) {
    refuse(chunk.place, `it has ${values.length} tiles, but ${sizeOf(chunk)} need ${gids.length}`);
  }
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const gid = typeof value === "string" || typeof value === "number" ? Number(value) : Number.NaN;
    // Some tools write a flipped tile as a signed number.
    const isFlipped = (gid | 0) === gid && (gid & CELL_TILE_MASK) < 1 << 24;
    if (gid >>> 0 !== gid && !isFlipped) {
      refuse(chunk.place, `${typeof value === "object" ? "a cell" : quote(value)} is not a tile's number`);
    }
    gids[index] = gid;
  }
}

function readBase64(chunk: Fields, compression: string, gids: Uint32Array): void {
  const text = chunk.text("data").replace(/\s/g, "");
  if (/[^A-Za-z0-9+/]/.test(text.replace(/==?$/, ""))) refuse(chunk.place, "its data is not valid base64");
  const bytes = unpack(Buffer.from(text, "base64"), compression, gids.byteLength, chunk.place);
  if (bytes.length !== gids.byteLength) {
    refuse(chunk.place, `its data is ${bytes.length} bytes, but ${sizeOf(chunk)} need ${gids.byteLength}`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let index = 0; index < gids.length; index++) gids[index] = view.getUint32(index * 4, true);
}

function unpack(bytes: Uint8Array, compression: string, size: number, place: string): Uint8Array {
  if (compression === "") return bytes;
  if (compression === "zlib" || compression === "gzip") return inflate(bytes, size, place);
  if (compression === "zstd") return unzstd(bytes, size, place);
  return refuse(place, `the compression ${quote(compression)} is not supported`);
}

/** The smallest box of cells that holds every tile, or null if there is none. */
export function occupiedBox(chunks: Chunk[]): Box | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const chunk of chunks) {
    forEachTile(chunk, (_, x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    });
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : null;
}

export function forEachTile({ x, y, width, gids }: Chunk, visit: (gid: number, x: number, y: number) => void): void {
  for (let index = 0; index < gids.length; index++) {
    if (gids[index] & CELL_TILE_MASK) visit(gids[index], x + (index % width), y + Math.floor(index / width));
  }
}
