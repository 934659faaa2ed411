import type { Command } from "commander";
import { fileStemOf } from "../../support/cart-name.ts";
import { writeWhole } from "../../support/files.ts";
import { kilobytes, tell } from "../../support/output.ts";
import { takesCart } from "../options.ts";

export function buildCommand(program: Command): void {
  takesCart(program.command("build").description("write a .cart"))
    .option("-o, --output <file>", "where to write it (default: NAME.cart)")
    .action(async (path: string, options: { output?: string; allowOutside?: boolean }) => {
      const [{ openCart }, { readCart }] = await Promise.all([
        import("../../build/open-cart.ts"),
        import("../../../runtime/cart/cart-file.ts"),
      ]);
      const cart = await openCart(path, { ...options, outputs: [options.output] });
      const output = options.output ?? `${fileStemOf(readCart(cart).name)}.cart`;
      writeWhole(output, cart);
      tell(`Wrote ${output} (${kilobytes(cart.length)}).`);
    });
}
