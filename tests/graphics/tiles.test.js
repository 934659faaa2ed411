// Tiles take paths of their own through the blitter: each is checked against the plainest way to draw them.
import { CLEAR, expectSamePixels, numbers, renderInBands, toPng } from "./pictures.js";
import { scene } from "./scenes.js";

const BACKGROUND = 0x001f;
const CELLS = 9;
const FRAMES = 19;

test.each([
  [2, 8, 64],
  [2, 16, 64],
  [4, 16, 64],
  [4, 24, 64],
  [16, 8, 64],
  [16, 16, 64],
  [16, 24, 64],
  [16, 12, 64],
  [16, 16, 63],
  [200, 16, 64],
])("tiles of %i colours and %i pixels scroll exactly on a screen of %i", async (colorCount, size, side) => {
  const random = numbers(colorCount * size);
  const pixel = (holed) => (holed && random(3) === 0 ? CLEAR : 0x800 + random(colorCount - 1) * 311);
  const tiles = [false, false, true, true].map((holed) => Array.from({ length: size * size }, () => pixel(holed)));
  const layerOf = (choices) =>
    Array.from({ length: CELLS }, () => Array.from({ length: CELLS }, () => choices[random(choices.length)]));
  const layers = [layerOf("ab"), layerOf("abcdm..")];
  const legend = { m: { image: "tiles", frame: 2, flipX: true } };
  for (const [frame, letter] of [..."abcd"].entries()) legend[letter] = { image: "tiles", frame };
  const game = await scene({
    screen: [side, side],
    frames: 0,
    background: "blue",
    assets: { tiles: { file: "tiles.png", frameHeight: size } },
    files: { "tiles.png": toPng(size, tiles.flat()) },
    map: { tileSize: size, legend, layers: layers.map((rows) => ({ rows: rows.map((row) => row.join("")) })) },
    script: `function Update() {
      camera.x = time.frame - 4; camera.y = time.frame * 2 - 9;
      if (time.frame === 10) setPalette({ "#080000": "white" }, "background");
    }`,
  });
  const colorAt = (x, y) => {
    const colors = layers.map((rows) => {
      const { frame, flipX } = legend[rows[Math.floor(y / size)]?.[Math.floor(x / size)]] ?? {};
      return tiles[frame]?.[(y % size) * size + (flipX ? size - 1 - (x % size) : x % size)] ?? CLEAR;
    });
    const color = colors.findLast((each) => each !== CLEAR) ?? BACKGROUND;
    return color === 0x800 && game.frame >= 10 ? 0xffff : color;
  };
  for (let frame = 1; frame <= FRAMES; frame++) {
    game.step();
    const expected = Array.from({ length: side * side }, (_, at) =>
      colorAt((at % side) + frame - 4, Math.floor(at / side) + frame * 2 - 9),
    );
    expectSamePixels(renderInBands(game, 16), expected, side);
  }
});

test.each([2, 4, 16])("four layers of backdrops in %i colours scroll exactly", async (colorCount) => {
  const side = 64;
  const random = numbers(colorCount);
  // Flat patches, some clear, with a few stray pixels. Each image has colours of its own.
  const images = [0, 1, 2, 3].map((layer) => {
    const color = () => (layer > 0 && random(3) < 2 ? CLEAR : 0x800 * (layer + 1) + random(colorCount - 1) * 97);
    const patches = Array.from({ length: side }, color);
    const patchAt = (at) => patches[Math.floor(at / side / 8) * 8 + Math.floor((at % side) / 20)];
    return Array.from({ length: side * side }, (_, at) => (random(30) === 0 ? color() : patchAt(at)));
  });
  const letters = [..."abcd"];
  const byLetter = (valueFor, ending = "") =>
    Object.fromEntries(letters.map((letter, layer) => [letter + ending, valueFor(letter, layer)]));
  const game = await scene({
    screen: [side, side],
    frames: 0,
    assets: byLetter((letter) => `${letter}.png`),
    files: byLetter((_, layer) => toPng(side, images[layer]), ".png"),
    map: {
      tileSize: side,
      legend: byLetter((image) => ({ image })),
      layers: letters.map((letter) => ({ rows: [letter + letter, letter + letter] })),
    },
    script: "function Update() { camera.x = camera.y = time.frame * 3; }",
  });
  for (let shift = 3; shift < side; shift += 3) {
    game.step();
    const expected = Array.from({ length: side * side }, (_, at) => {
      const source = ((Math.floor(at / side) + shift) % side) * side + ((at + shift) % side);
      return images.findLast((image) => image[source] !== CLEAR)[source];
    });
    expectSamePixels(renderInBands(game, 16), expected, side);
  }
});
