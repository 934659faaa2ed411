const rule = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

// The kernel's floors, from the lowest up. A file imports only from its own folder and from lower floors, so folders
// that share a floor do not import each other. The files directly in a folder are above all of its floors.
const KERNEL_FLOORS = {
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
  "runtime/kernel/physics": ["bodies", "collision", "dynamics", "motion", "joints", "script"],
};
const kernelRules = Object.entries(KERNEL_FLOORS).flatMap(([root, floors]) =>
  floors.flatMap((floor, level) =>
    floor.split(" ").map((folder) => {
      const allowed = [folder, ...floors.slice(0, level).flatMap((lower) => lower.split(" "))];
      return rule(`${root}/${folder} imports only the floors below it`, `^${root}/${folder}/`, {
        path: `^${root}/(?!(${allowed.join("|")})/)`,
      });
    }),
  ),
);
kernelRules.push(rule("the kernel has no import circles", "^runtime/kernel/", { circular: true }));

module.exports = {
  forbidden: [
    rule("the API imports only the ABI", "^api/", { pathNot: "^(api/|runtime/abi/)" }),
    rule("the kernel imports only the ABI", "^runtime/kernel/", { pathNot: "^runtime/(kernel|abi)/" }),
    ...kernelRules,
    rule("the ABI imports nothing else", "^runtime/abi/(?!generated)", { pathNot: "^runtime/abi/" }),
    rule("the runtime does not import the tools", "^runtime/", { path: "^(tools|toolchain|api)/" }),
    rule("the tools do not import the toolchain", "^tools/", { path: "^toolchain/" }),
    rule("only the canvas host needs Node", "^runtime/(vm/|hosts/web/|game\\.ts)", { dependencyTypes: ["core"] }),
  ],
  options: { doNotFollow: { path: "node_modules" }, exclude: "^tools/templates/", tsPreCompilationDeps: true },
};
