const { floorRules } = require("./toolchain/floors/floors.cjs");

const rule = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

/** Generated beside the other views of the ABI, but compiled as a part of the kernel. */
const KERNEL_VIEW = "runtime/abi/generated/kernel";

module.exports = {
  forbidden: [
    rule("no files import each other in a circle", "^(api|runtime|tools|toolchain)/", { circular: true }),
    ...floorRules.map(({ name, from, to }) => rule(name, `(?!${KERNEL_VIEW})${from}`, { path: to })),
    rule("the API imports only the ABI", "^api/", { pathNot: "^(api/|runtime/abi/)" }),
    rule("the kernel imports only the ABI", "^runtime/kernel/", { pathNot: "^runtime/(kernel|abi)/" }),
    rule("the ABI imports nothing else", "^runtime/abi/(?!generated)", { pathNot: "^runtime/abi/" }),
    rule("the runtime does not import the tools", "^runtime/", { path: "^(tools|toolchain|api)/" }),
    rule("the tools do not import the toolchain", "^tools/", { path: "^toolchain/" }),
    rule("only the canvas host needs Node", "^runtime/(vm/|hosts/web/|game\\.ts)", { dependencyTypes: ["core"] }),
  ],
  options: { doNotFollow: { path: "node_modules" }, exclude: "^tools/templates/", tsPreCompilationDeps: true },
};
