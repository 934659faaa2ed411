// Opens a command's CART argument: it builds a folder or a manifest, or reads and checks a built cart.
import { existsSync, realpathSync, statSync } from "node:fs";
import { HOST_LIMITS } from "../../runtime/abi/topics/host.ts";
import { checkCart } from "../../runtime/cart/check-cart.ts";
import { nodeEngine } from "../../runtime/hosts/canvas/engine.ts";
import { UserError } from "../../runtime/user-error.ts";
import { readUserFile } from "../support/files.ts";
import { tell } from "../support/output.ts";
import type { BuildOptions } from "./build-cart.ts";

export const isSource = (path: string): boolean =>
  /\.ya?ml$/i.test(path) || !!statSync(path, { throwIfNoEntry: false })?.isDirectory();

export interface OpenOptions extends BuildOptions {
  /** The files that the command will write. */
  outputs?: (string | undefined)[];
}

/** Refuses to write over one of the cart's own source files, as a mistyped `-o cart.yaml` would. */
function protect(sources: Iterable<string>, outputs: OpenOptions["outputs"] = []): void {
  const realPath = (path: string): string | undefined => (existsSync(path) ? realpathSync.native(path) : undefined);
  for (const output of outputs) {
    const real = output && realPath(output);
    if (real && [...sources].some((source) => realPath(source) === real))
      throw new UserError(`${output} is one of the cart's own files, and would be lost. Choose another name.`);
  }
}

/** The checked bytes of a CART argument: a folder, a manifest or a built cart. */
export async function openCart(path: string, { outputs, ...options }: OpenOptions = {}): Promise<Uint8Array> {
  if (isSource(path)) {
    const [{ buildCart }, { refreshEditorSupport }] = await Promise.all([
      import("./build-cart.ts"),
      import("./editor-support.ts"),
    ]);
    let sources: ReadonlySet<string> = new Set();
    const onFiles = (paths: ReadonlySet<string>): void => {
      sources = paths;
      options.onFiles?.(paths);
    };
    const built = await buildCart(path, {
      onWarning: tell,
      onVariables: refreshEditorSupport,
      ...options,
      onFiles,
    });
    protect(sources, outputs);
    return built;
  }
  protect([path], outputs);
  const cart = new Uint8Array(readUserFile(path, HOST_LIMITS.MAX_CART_BYTES, "cart size"));
  const fault = checkCart(nodeEngine(), cart);
  if (fault) throw new UserError(`${path}: ${fault}.`);
  return cart;
}
