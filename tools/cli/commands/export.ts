import type { Command } from "commander";
import { fileStemOf } from "../../support/cart-name.ts";
import { writeWhole } from "../../support/files.ts";
import { kilobytes, tell } from "../../support/output.ts";
import { takesCart } from "../options.ts";

export function exportCommand(program: Command): void {
  takesCart(program.command("export").description("write one HTML file that plays the cart, offline"))
    .option("-o, --output <file>", "where to write it (default: NAME.html)")
    .action(async (path: string, options: { output?: string; allowOutside?: boolean }) => {
      const [{ openCart }, { readCart }, { exportPage }] = await Promise.all([
        import("../../build/open-cart.ts"),
        import("../../../runtime/cart/cart-file.ts"),
        import("../../export/export-page.ts"),
      ]);
      const cart = await openCart(path, { ...options, outputs: [options.output] });
      const output = options.output ?? `${fileStemOf(readCart(cart).name)}.html`;
      const page = exportPage(cart);
      writeWhole(output, page);
      tell(`Wrote ${output} (${kilobytes(Buffer.byteLength(page))}).`);
    });
}
