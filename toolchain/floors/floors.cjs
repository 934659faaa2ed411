// Which way imports may go. `npm run lint` enforces this table, and `npm run docs` draws it.
//
// Each root lists its floors from the lowest up. A floor names folders, or files without their extension. Each of these
// imports only from itself and from lower floors, so those that share a floor do not import each other. Whatever a root
// holds that is not named here is above all of its floors.
const FLOORS = {
  tools: [
    "support",
    "import yaml",
    "boards link",
    "build display",
    "fit sim export",
    "estimate",
    "studio",
    "run test check device new firmware library",
    "cli",
  ],
  "tools/build/parts": ["scene-objects text-rows", "audio effects physics pins", "graphics", "map"],
  "tools/studio": ["protocol local-server open-browser", "session server play-in-browser", "page remote"],
  runtime: [
    "abi user-error package-root printable fresh-seed pixels",
    "kernel cart input gif",
    "kernel-instance replay",
    "vm object-reader recompiling",
    "game",
    "run-plan cart/check-cart",
    "hosts",
  ],
  "runtime/hosts": ["live-input pacer", "canvas web"],
  "runtime/kernel": [
    "base",
    "core",
    "map",
    "audio camera physics",
    "graphics",
    "ui",
    "properties",
    "effects",
    "render",
  ],
  "runtime/kernel/physics": ["bodies", "collision", "dynamics", "motion", "joints", "solver", "script"],
  api: ["core", "objects maths input data scenes time graphics sound", "physics effects ui behaviours"],
  toolchain: ["output api-declarations views floors", "rom docs"],
  firmware: ["core", "ports", "fuzz"],
  "firmware/core": ["board crc32", "port", "kernel store display drivers", "vm link input", "device drivers/wiring"],
};

/** Matches the paths of a folder or a file, less any part of it that has a floor of its own. */
function patternOf(name, allNames) {
  const ownFloors = allNames.filter((other) => other.startsWith(`${name}/`));
  return `${ownFloors.map((other) => `(?!${other}[/.])`).join("")}${name}[/.]`;
}

/** A file that matches `from` may not import one that matches `to`. */
const floorRules = Object.entries(FLOORS).flatMap(([root, floors]) => {
  const names = floors.map((floor) => floor.split(" "));
  const anyOf = (some) => some.map((name) => patternOf(name, names.flat())).join("|");
  return names.flatMap((floor, level) =>
    floor.map((name) => ({
      name: `${root}/${name} imports only the floors below it`,
      from: `^${root}/${anyOf([name])}`,
      to: `^${root}/(?!${anyOf([name, ...names.slice(0, level).flat()])})`,
    })),
  );
});

module.exports = { FLOORS, floorRules };
