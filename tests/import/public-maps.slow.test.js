import { createHash } from "node:crypto";
import { importMap } from "../../tools/import/map.ts";
import { describeWithPublicFiles } from "../support/needs.js";
import { tileOf } from "./map-fixtures.js";
import { publicContext, publicPaths } from "./support.js";

const load = (path) => importMap(path, publicContext());
const hashed = (_, value) => (ArrayBuffer.isView(value) ? createHash("md5").update(value).digest("hex") : value);
const summary = (value) => JSON.parse(JSON.stringify(value, hashed));

describeWithPublicFiles()("other people's maps", () => {
  const refusals = [
    [/b64_zstd/, "tile_04.png: there is no such file"],
    [/oblique/, 'the orientation "oblique" is not supported'],
  ];
  const paths = publicPaths("tiled", /(\.tmx|(map|title)\.json)$/);

  test("each Tiled map opens, or is refused for a known reason", () => {
    const refused = paths.filter((path) => refusals.some(([name]) => name.test(path)));
    for (const path of refused) expect(() => load(path)).toThrow(refusals.find(([name]) => name.test(path))[1]);
    const opened = paths.filter((path) => !refused.includes(path)).map(load);
    expect([opened.length, refused.length]).toEqual([46, 3]);
  });

  test.each(["base64", "base64_gzip", "base64_zlib", "base64_zstandard"])("%s has the tiles of CSV", (encoding) => {
    const tilesOf = ({ layers, tiles }) => summary([layers[0].cells, tiles.map(({ picture }) => picture)]);
    expect(tilesOf(load(`tiled/rs-tiled/tiled_${encoding}.tmx`))).toEqual(
      tilesOf(load("tiled/rs-tiled/tiled_csv.tmx")),
    );
  });

  test("the XML encoding has the tiles that its text lists", () => {
    const path = "tiled/rs-tiled/tiled_xml.tmx";
    const listed = [...`${publicContext().read(path)}`.matchAll(/<tile(?: gid="(\d+)")?\/>/g)];
    const map = load(path);
    const labels = [...map.layers[0].cells].map((cell) => tileOf(map, cell)?.label);
    expect(labels).toEqual(listed.map(([, gid]) => gid && `tile ${gid - 1} of "tilesheet"`));
  });

  test.each(publicPaths("tiled/pytiled", /(?<!zstd)\/map\.tmx$/))("%s agrees with its JSON", (path) => {
    // Tiled's XML keeps six digits of a coordinate.
    const rounded = (map) =>
      JSON.parse(JSON.stringify(summary(map)), (_, value) =>
        typeof value === "number" ? Math.round(value * 10) : value,
      );
    expect(rounded(load(path.replace("tmx", "json")))).toEqual(rounded(load(path)));
  });

  test("nested lists, classes and references keep their shape", () => {
    const [{ properties }] = load("tiled/rs-tiled/tiled_object_nested_list_property.tmx").layers[1].objects;
    const member = { list: [{ member_1: "test", member_2: 10 }] };
    expect(properties["list property"].slice(2)).toEqual([true, [false, true, [false, true]], [member], 7]);
  });

  test.each(publicPaths("ldtk", /\.ldtk$/))("every level of %s has all its tiles, values and entities", (path) => {
    const json = (file) => JSON.parse(Buffer.from(publicContext().read(file)).toString());
    for (const { identifier, layerInstances, externalRelPath } of json(path).levels) {
      const map = load(`${path}#${identifier}`);
      for (const layer of layerInstances ?? json(`ldtk/${externalRelPath}`).layerInstances) {
        const parts = map.layers.filter(({ name }) => name === layer.__identifier);
        const found = parts.flatMap(({ cells = [], columns, tileWidth: grid }) =>
          [...cells].flatMap((cell, at) => {
            const { label, offset } = tileOf(map, cell) ?? {};
            const flips = (cell >>> 31) | ((cell >>> 29) & 2);
            return cell
              ? [
                  [
                    (at % columns) * grid + offset.x,
                    Math.floor(at / columns) * grid + offset.y,
                    label.split(" of ")[0],
                    flips,
                  ].join(),
                ]
              : [];
          }),
        );
        const grid = layer.__gridSize;
        const tiles = [...layer.gridTiles, ...layer.autoLayerTiles].map(({ px, t, f }) => [px, `tile ${t}`, f].join());
        const values = layer.intGridCsv.flatMap((value, at) =>
          value ? [[(at % layer.__cWid) * grid, Math.floor(at / layer.__cWid) * grid, `value ${value}`, 0].join()] : [],
        );
        expect(found.sort()).toEqual([...tiles, ...values].sort());
        expect(parts.flatMap(({ objects = [] }) => objects)).toHaveLength(layer.entityInstances.length);
      }
    }
  });

  test("the LDtk platformer's walls are solid and its ladders are not", () => {
    const values = load("ldtk/Typical_2D_platformer_example.ldtk").tiles.filter(({ picture }) => !picture);
    const solidity = Object.fromEntries(values.map(({ className, properties }) => [className, !!properties.solid]));
    expect(solidity).toEqual({ dirt: true, stone: true, ladder: false });
  });
});
