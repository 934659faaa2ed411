// Reads a game from outside the VM, between frames, changing nothing.
import { constants, properties, Scene, Template } from "../../../runtime/abi/index.ts";
import { TileMap } from "../../../runtime/abi/topics/map.ts";
import { PIXEL } from "../../../runtime/abi/units.ts";
import { type View, view } from "../../../runtime/abi/view.ts";
import type { Game } from "../../../runtime/game.ts";
import { decode, joinRows, type Row, rowOf } from "../../../runtime/object-reader.ts";

export type Box = [x: number, y: number, width: number, height: number];

export interface Surveyed {
  slot: number;
  parent: number;
  enabled: boolean;
  row: Row;
  templateAt: number;
  /** Its cell of the broadphase, which has no size if it is in none. */
  cell: Box;
}

export class Survey {
  readonly data: DataView;
  private readonly out: number;

  constructor(readonly game: Game) {
    this.data = new DataView(game.sandbox.words.buffer);
    this.out = game.kernel.lend(0, "");
  }

  private words(): number[] {
    return [...this.game.sandbox.words.subarray(this.out >> 2, (this.out >> 2) + 8)];
  }

  private list(read: (index: number, out: number) => number): number[][] {
    const entries: number[][] = [];
    while (read(entries.length, this.out)) entries.push(this.words());
    return entries;
  }

  /** No scene has loaded before the first frame. */
  scene(): { name: string; camera: Box; map?: View<typeof TileMap> } {
    const { game, data } = this;
    if (!game.frame) return { name: "", camera: [0, 0, game.width, game.height] };
    game.kernel.exports.surveyScene(this.out);
    const [x, y, sceneAt, mapAt] = this.words();
    const map = mapAt ? view(TileMap, data, mapAt) : undefined;
    return {
      name: this.game.kernel.textOf(view(Scene, data, sceneAt).name),
      camera: [x, y, game.width, game.height],
      map,
    };
  }

  /** In the order of creation. */
  objects(): Surveyed[] {
    return this.list(this.game.kernel.exports.surveyObject)
      .map(([slot, parent, templateAt, enabled, x, y, size]) => ({
        slot,
        parent,
        templateAt,
        enabled: !!enabled,
        row: rowOf(this.data, this.game.kernel, slot),
        cell: [x, y, size, size].map((units) => units / PIXEL) as Box,
      }))
      .filter(({ row }) => !row.destroyed);
  }

  object(slot: number): Surveyed | undefined {
    return this.objects().find((object) => object.slot === slot);
  }

  value({ row }: { row: Row }, property: string): unknown {
    return decode(properties[property], row[property], this.game.kernel.textOf);
  }

  /** In the world's pixels, with `camera` as the view: its own box, and that of its picture if it has one. */
  boxesOf(object: Surveyed, camera: Box): { box: Box; picture?: Box } {
    const [x, y, w, h] = ["x", "y", "w", "h"].map((key) => this.value(object, key) as number);
    this.game.kernel.exports.surveyPicture(object.slot, this.out);
    const [left, top, width, height, isFixed, isDrawn] = this.words();
    return {
      box: isFixed ? [x + camera[0], y + camera[1], w, h] : [x, y, w, h],
      picture: isDrawn ? [left + camera[0], top + camera[1], width, height] : undefined,
    };
  }

  /** For a shape that turns: the middle of its box, and the cosine and sine of its turn. */
  poseOf({ slot }: Surveyed): number[] | undefined {
    if (!this.game.kernel.exports.surveyPose(slot, this.out)) return undefined;
    const [x, y, cos, sin] = this.words();
    return [x / PIXEL, y / PIXEL, cos / constants.NORMAL, sin / constants.NORMAL];
  }

  /** The fields of its own that the cart gives it. */
  writtenFields({ templateAt }: Surveyed): Record<string, unknown> {
    return JSON.parse(view(Template, this.data, templateAt).data)[1];
  }

  /** A property or a field as the cart gives it. */
  writtenValue(object: Surveyed, key: string | number): unknown {
    const { entity, extension } = view(Template, this.data, object.templateAt);
    const row = joinRows(entity, extension[0]);
    return Object.hasOwn(properties, key) ? this.value({ row }, `${key}`) : this.writtenFields(object)[key];
  }

  /** The scripts that the cart gives it. */
  writtenScripts({ templateAt }: Surveyed): string[] {
    return JSON.parse(view(Template, this.data, templateAt).data)[0];
  }

  /** Each is a point and a unit normal. */
  contacts(): number[][] {
    return this.list(this.game.kernel.exports.surveyContact)
      .filter(([, , x, y]) => x || y)
      .map(([x, y, nx, ny]) => [x / PIXEL, y / PIXEL, nx / constants.NORMAL, ny / constants.NORMAL]);
  }

  /** Each is two points. */
  joints(): number[][] {
    return this.list(this.game.kernel.exports.surveyJoint).map((ends) =>
      ends.slice(0, 4).map((units) => units / PIXEL),
    );
  }
}
