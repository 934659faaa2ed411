import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { properties } from "../../runtime/abi/index.ts";
import { Draft } from "../../tools/studio/server/editing/draft.ts";
import { keepValue } from "../../tools/studio/server/editing/object-edits.ts";
import { oneScene } from "../support/carts.js";
import { openSession } from "./session-support.js";
import { openWriter } from "./writer-support.js";

const SLOW = 120_000;
const rebuild = (studio) => studio.save("cart.yaml", readFileSync(join(studio.folder, "cart.yaml")));

test.each([
  ["plain", { x: 3 }],
  [
    "elaborate",
    {
      shape: {
        polygon: [
          [0, 0],
          [8, 0],
          [4, 8],
        ],
      },
      passThrough: ["a"],
      text: "no: #1",
      color: "red",
      pivot: [1, 2],
    },
  ],
])(
  "every property of a %s object can be kept as the inspector shows it",
  async (_name, it) => {
    const studio = await openSession(oneScene({ objects: { it: { ...it, static: true } } }));
    await studio.play(1);
    const before = studio.inspect("it");
    const { made } = studio.builder;
    const draft = new Draft(made.build, "cart.yaml", made.contents);
    const { id } = before.declared;
    for (const [key, { readOnly }] of Object.entries(properties))
      if (!readOnly) keepValue(draft, id, id, key, before.properties[key]);
    writeFileSync(draft.changes[0].path, draft.changes[0].after);
    expect((await rebuild(studio)).fault).toBeFalsy();
    expect(studio.inspect("it").properties).toEqual(before.properties);
  },
  SLOW,
);

test(
  "a map's object is overridden in its scene, unless scenes that inherit would gain it",
  async () => {
    const mapWith = (...names) =>
      JSON.stringify({
        ...{ type: "map", orientation: "orthogonal", width: 1, height: 1, tilewidth: 16, tileheight: 16, tilesets: [] },
        layers: [
          {
            type: "objectgroup",
            name: "things",
            objects: names.map((name, id) => ({ id: id + 1, name, type: "bat", x: 0, y: 0, width: 8, height: 8 })),
          },
        ],
      });
    const more = {
      start: "main",
      prefabs: { bat: { static: true, speed: 1 } },
      scenes: { next: { inherit: "main", map: "b.tmj" } },
    };
    const studio = await openSession(
      oneScene({ map: "a.tmj" }, { "a.tmj": mapWith("both", "one"), "b.tmj": mapWith("both") }, more),
    );
    await studio.play(1);
    const files = await openWriter(studio.folder);
    await expect(files.keep("one", "speed", 5)).rejects.toThrow('would add it to "next"');
    await files.keep("both", "speed", 5);
    expect(studio.inspect("both").declared.mapFile).toBe("a.tmj");
    await expect(files.apply({ kind: "paint", scene: "main", layer: 0, cells: [[0, 0]], brush: "" })).rejects.toThrow(
      "a.tmj",
    );
    await rebuild(studio);
    expect(["both", "one"].map((name) => studio.inspect(name).fields.speed)).toEqual([5, 1]);
  },
  SLOW,
);
