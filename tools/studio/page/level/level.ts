// The level editor's state, and the writes that it asks for.
import type { MapInfo, SceneInfo } from "../../protocol.ts";
import type { FileEdit } from "../../server/editing/file-edits.ts";
import type { Box } from "../../session/survey.ts";
import type { LevelObject, LevelView } from "../../session/workbench.ts";
import { Signal } from "../signal.ts";
import { studio } from "../studio.ts";
import { inTurn, onWorkbench } from "../workbench.ts";

type EditOf<Kind> = Extract<FileEdit, { kind: Kind }>;

/** `key` tells which button of the palette is pressed. */
export type Tool = { key: string } & (
  | { kind: "select" }
  | { kind: "paint"; brush: EditOf<"paint">["brush"] }
  | ({ kind: "place" } & Pick<EditOf<"place">, "stem" | "spec">)
);

export const SELECT: Tool = { kind: "select", key: "select" };
export const ERASE: Tool = { kind: "paint", key: "erase", brush: "" };

/** What a scene's first stroke makes. */
const NO_MAP: MapInfo = {
  tileSize: [16, 16],
  legend: {},
  layers: [{ index: 0, name: "", offset: [0, 0], parallax: [1, 1], columns: 0, rows: 0 }],
};
/** The world's pixels shown left of and above its origin at first. */
const MARGIN = 16;

class Level {
  readonly changed = new Signal();
  view: LevelView | undefined;
  /** The view's top left in the world. */
  corner = [-MARGIN, -MARGIN];
  tool = SELECT;
  /** In pixels. */
  snap = 8;
  layerIndex = -1;
  /** An object's id. */
  selection = "";
  /** What is being dragged or written, shown until the view has it. */
  sketches: Box[][] = [];
  private sceneName = "";
  private refreshing: Promise<void> | undefined;
  private isStale = false;

  get scene(): SceneInfo | undefined {
    const { scenes = [], start } = studio.build?.outline ?? {};
    const named = (name?: string): SceneInfo | undefined => scenes.find((scene) => scene.name === name);
    return named(this.sceneName) ?? named(studio.details?.scene) ?? named(start);
  }

  get map(): MapInfo {
    const map = this.scene?.map;
    return typeof map === "object" && map.layers.length ? map : NO_MAP;
  }

  /** At first, the frontmost that moves with the world. */
  get layer(): MapInfo["layers"][number] {
    const { layers } = this.map;
    const chosen = layers.find(({ index }) => index === this.layerIndex);
    return chosen ?? layers.findLast(({ parallax }) => `${parallax}` === "1,1") ?? layers[0];
  }

  get selected(): LevelObject | undefined {
    return this.view?.objects.find(({ declared }) => declared.id === this.selection);
  }

  /** Where the layer's first cell is now drawn, in the world. */
  get gridOrigin(): number[] {
    const { offset, parallax } = this.layer;
    return offset.map((at, axis) => at + this.corner[axis] * (1 - parallax[axis]));
  }

  cellAt(point: number[]): number[] {
    return this.gridOrigin.map((origin, axis) => Math.floor((point[axis] - origin) / this.map.tileSize[axis]));
  }

  boxOfCell(cell: number[]): Box {
    const [width, height] = this.map.tileSize;
    return [this.gridOrigin[0] + cell[0] * width, this.gridOrigin[1] + cell[1] * height, width, height];
  }

  update(changes: Partial<Level>): void {
    Object.assign(this, changes);
    this.changed.send();
    if ("corner" in changes || "selection" in changes) void this.refresh();
  }

  open(sceneName: string): void {
    Object.assign(this, { sceneName, layerIndex: -1, tool: SELECT });
    this.update({ selection: "", corner: [-MARGIN, -MARGIN] });
  }

  /** While the worker is busy, only the latest state is drawn. */
  refresh(): Promise<void> {
    this.isStale = true;
    this.refreshing ??= (async () => {
      do {
        this.isStale = false;
        const name = this.scene?.name ?? "";
        this.view = await onWorkbench((link) => link.call("view", name, this.corner.map(Math.round), this.selection));
        this.changed.send();
      } while (this.isStale);
      this.refreshing = undefined;
    })();
    return this.refreshing;
  }

  pan(by: number[]): void {
    this.update({ corner: this.corner.map((at, axis) => at + by[axis]) });
  }

  /** Selects it, and brings it into view if it is not. */
  reveal(object?: LevelObject): void {
    const [camera, box] = [this.view?.camera, object?.box];
    const isOff = (axis: number): boolean =>
      !!camera && !!box && (box[axis] + box[axis + 2] < camera[axis] || box[axis] > camera[axis] + camera[axis + 2]);
    const corner = this.corner.map((at, axis) =>
      camera && box && isOff(axis) ? box[axis] - camera[axis + 2] / 2 : at,
    );
    this.update({ selection: object?.declared.id ?? "", tool: SELECT, corner });
  }

  /** `make` runs once earlier writes are in view. Answers with what the edit made. */
  write(make: () => FileEdit | undefined | Promise<FileEdit>, sketch: Box[] = []): Promise<string | undefined> {
    this.update({ sketches: [...this.sketches, sketch] });
    return inTurn(async () => {
      const edit = await make();
      const { made } = edit ? await studio.write(edit) : {};
      if (made && edit && ["move", "copy", "place"].includes(edit.kind)) this.selection = made;
      await this.refresh();
      this.update({ sketches: this.sketches.filter((other) => other !== sketch) });
      return made;
    });
  }

  /** An object that a map editor's file places is left to that editor. */
  editSelected(make: (id: string) => FileEdit, sketch?: Box[]): void {
    const { selected } = this;
    if (selected?.declared.mapFile)
      studio.refuse(`"${selected.name}" is placed by ${selected.declared.mapFile}. Open that in its own editor.`);
    else void this.write(() => this.selected && make(this.selection), sketch);
  }

  copy(): void {
    const step = Math.ceil((this.selected?.box[2] ?? 0) / this.map.tileSize[0]) * this.map.tileSize[0];
    this.editSelected((id) => ({ kind: "copy", id, by: [step, 0] }));
  }

  remove(): void {
    this.editSelected((id) => ({ kind: "remove", id }));
  }

  async paint(cells: number[][]): Promise<void> {
    const { tool, scene, layer } = this;
    const within = cells.filter((cell) => cell.every((at) => at >= 0));
    if (tool.kind !== "paint" || !scene || !within.length) return;
    const edit = { kind: "paint", scene: scene.name, layer: layer.index, cells: within, brush: tool.brush } as const;
    const made = await this.write(
      () => edit,
      within.map((cell) => this.boxOfCell(cell)),
    );
    if (made && typeof tool.brush === "object" && this.tool === tool)
      this.update({ tool: { kind: "paint", key: `tile ${made}`, brush: made } });
  }

  snapped(point: number[]): number[] {
    return point.map((at) => Math.floor(at / this.snap) * this.snap);
  }

  place(point: number[]): void {
    const { tool, scene } = this;
    if (tool.kind !== "place" || !scene) return;
    const [x, y] = this.snapped(point);
    const edit = { kind: "place", scene: scene.name, stem: tool.stem, spec: { ...tool.spec, x, y } } as const;
    void this.write(() => edit, [[x, y, this.snap, this.snap]]);
  }
}

export const level = new Level();
