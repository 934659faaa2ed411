import type { Engine } from "../game.ts";
import { KernelInstance, kernelImports } from "../kernel-instance.ts";
import { UserError } from "../user-error.ts";

const PAGE = 65_536;

/** What the kernel finds wrong with a cart, if anything. It runs none of the cart's code. */
export function checkCart(engine: Engine, cart: Uint8Array): string | undefined {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const allocate = (size: number): number => memory.grow(Math.ceil(size / PAGE)) * PAGE;
  try {
    new KernelInstance(
      new WebAssembly.Instance(engine.kernel, kernelImports(memory)),
      memory,
      allocate,
      engine.rom,
      cart,
    );
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}
