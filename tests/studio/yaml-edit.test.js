import { setInYaml } from "../../tools/studio/server/editing/yaml-edit.ts";

test.each([
  ["replaces a value", "a:\n  x:   1  # why\n\n  y: 2\n", 5, "a:\n  x:   5  # why\n\n  y: 2\n"],
  ["replaces one in braces", "a: {y: 2,   x: 1} # why\n", -0.5, "a: {y: 2,   x: -0.5} # why\n"],
  ["adds to braces", "a: { y: 2 }\n", "#ff0000", 'a: { y: 2, x: "#ff0000" }\n'],
  ["adds to empty braces", "a: {}\n", true, "a: { x: true }\n"],
  ["adds a line", "a:\n    y: 2 # why\n\n# next\nb: 1", "no, 1", 'a:\n    y: 2 # why\n    x: "no, 1"\n\n# next\nb: 1'],
  ["adds after a nested block", "a:\n  y:\n    - 1\nb: 1\n", "12", 'a:\n  y:\n    - 1\n  x: "12"\nb: 1\n'],
  ["adds after a block of text", "a:\n  y: |\n    hi\nb: 1\n", 1, "a:\n  y: |\n    hi\n  x: 1\nb: 1\n"],
  ["keeps Windows line ends and a BOM", "\ufeffa:\r\n  y: 2\r\n", 1, "\ufeffa:\r\n  y: 2\r\n  x: 1\r\n"],
  ["fills an empty object", "a: # why\nb: 1\n", 1, "a: { x: 1 } # why\nb: 1\n"],
  ["adds a missing object", "b: 1", { x: 1, y: [2] }, "b: 1\na: { x: { x: 1, y: [2] } }"],
  ["replaces a block", "a:\n  x:\n    - 1\n    - 2\n  y: 3\n", [4], "a:\n  x: [4]\n  y: 3\n"],
  [
    "leaves a comment with its own",
    "a:\n  y:\n    z: 1\n    # of z\nb: 1\n",
    1,
    "a:\n  y:\n    z: 1\n    # of z\n  x: 1\nb: 1\n",
  ],
  [
    "leaves a comment in braces",
    "a: { z: 1,\n     y: 2 # of y\n  }\n",
    1,
    "a: { z: 1,\n     y: 2, # of y\n     x: 1\n  }\n",
  ],
  ["leaves an empty value's comment", "a:\n  y: # of y\n# of b\nb: 1\n", 1, "a:\n  y: # of y\n  x: 1\n# of b\nb: 1\n"],
  ["leaves a block's first comment", "a:\n  x: # why\n    - 1\n", 2, "a:\n  x: 2 # why\n"],
  ["adds lines as a block", "a: # why\r\n", "ab\ncd\n", "a: # why\r\n  x: |\r\n    ab\r\n    cd\r\n"],
  [
    "keeps a block's header and indent",
    "a:\n  x: |- # why\n       ab\n\nb: 1",
    "cd\nef",
    "a:\n  x: |- # why\n       cd\n       ef\n\nb: 1",
  ],
  ["fills a file of comments", "# why\n", 1, "# why\n\na: { x: 1 }\n"],
  ["removes a line", "a:\n  x: { z: 1 } # of x\n  # of y\n  y: 2\n", undefined, "a:\n  # of y\n  y: 2\n"],
  ["removes the only one", "a:\n  x:\n    z: 1\nb: 1\n", undefined, "a:\nb: 1\n"],
  ["removes from braces", "a: { y: 2, x: 1 }\n", undefined, "a: { y: 2 }\n"],
  ["overrides a merged value", "b: &b { x: 1 }\na:\n  <<: *b\n", 2, "b: &b { x: 1 }\na:\n  <<: *b\n  x: 2\n"],
])("%s", (_name, before, value, after) => {
  expect(setInYaml("cart.yaml", before, ["a", "x"], value)).toBe(after);
});

test.each([
  ["a: &a { x: 1 }\nb: *a\n", "alias"],
  ["b: &b { x: 1, y: 2 }\na: *b\n", "alias"],
  ["a: [", "has an error"],
])("leaves %j alone", (text, why) => {
  expect(() => setInYaml("cart.yaml", text, ["a", "x"], 5)).toThrow(why);
});
