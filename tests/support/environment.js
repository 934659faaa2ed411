// Jest's Node environment, with the language's built-ins as quick to read as they are outside it.
import { runInContext, runInNewContext } from "node:vm";
import { TestEnvironment } from "jest-environment-node";

// Each read of a global in a sandbox calls into Node, which makes `Math.abs` in a loop over a hundred times slower.
// A top-level constant of the same name is found first, and costs nothing.
const builtIns = runInNewContext("Object.getOwnPropertyNames(globalThis)").filter((name) => /^[A-Z][a-z]/.test(name));
const DECLARATION = `const { ${builtIns.filter((name) => name !== "NaN" && name !== "Infinity")}, JSON } = globalThis;`;

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(DECLARATION, this.getVmContext());
  }
}
