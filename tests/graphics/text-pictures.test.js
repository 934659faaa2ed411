import { failureOf, play } from "../support/carts.js";

const [RED, BLUE, BEHIND] = [0xf800, 0x001f, 0x07e0];
const cartWith = (asset, object = "") => ({
  "cart.yaml": `name: test
assets:
  art:
${asset.replace(/^/gm, "    ")}
scenes:
  main:
    background: lime
    objects:
      it: { x: 0, y: 0, image: art, static: true${object} }
`,
});
const COLORS = 'colors: { r: red, "#": "#00f", 1: red, é: blue }\n';

async function drawn(files) {
  const { pixel, object, warnings } = (await play(files)).step();
  expect(warnings).toEqual([]);
  const { w, h } = object("it");
  const letters = { [RED]: "R", [BLUE]: "B", [BEHIND]: "." };
  return Array.from({ length: h }, (_, y) => Array.from({ length: w }, (_, x) => letters[pixel(x, y)]).join(""));
}

test.each([
  ["a block", "pixels: |\n  r.#\n  #r.", ["R.B", "BR."]],
  ["spaces, short rows and unseen spaces at the end", "pixels: |\n  r #   \n  #\n\n", ["R.B", "B.."]],
  ["a list, with digits and accents", 'pixels: [111, "e\u0301.é"]', ["RRR", "B.B"]],
  ["one row", "pixels: rr", ["RR"]],
])("a picture can be typed as %s", async (_name, pixels, expected) => {
  const files = cartWith(COLORS + pixels);
  expect(await drawn(files)).toEqual(expected);
  expect(await drawn({ "cart.yaml": `\ufeff${files["cart.yaml"].replaceAll("\n", "\r\n")}` })).toEqual(expected);
});

test("it is cut into frames, of which the last may end early", async () => {
  const sheet = `${COLORS}frameWidth: 2\nanimations: { last: 1 }\npixels: |\n  rr#\n  rr#`;
  expect(await drawn(cartWith(sheet, ", animation: last"))).toEqual(["B.", "B."]);
});

test.each([
  [`${COLORS}pixels: |\n  rr\n  rx`, /^cart.yaml:7: "x", in column 2 of the picture, is not in "colors"\.$/],
  [`${COLORS}pixels:\n  rr\n  rr`, /Write "pixels: \|"/],
  ["colors: { ab: red }\npixels: .", /^cart.yaml:4:15: a key of "colors" must be one character/],
  ['colors: { ".": red }\npixels: .', /always see-through/],
  ["colors: { r: rde }\npixels: r", /^cart.yaml:4:.*must be a colour[^\n]*\n[^\n]*\n[^\n]*$/],
  [`${COLORS}pixels: ""`, /has no pixels/],
  [`${COLORS}pixels: r\nfile: a.png`, /only one of "file" and "pixels"/],
  [COLORS, /only for a picture that has "pixels"/],
  [`${COLORS}pixels: ${"r".repeat(9000)}`, /over the limit of 8,192/],
])("fault %# is named", async (asset, message) => {
  expect(await failureOf(cartWith(asset))).toMatch(message);
});
