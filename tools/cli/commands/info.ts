import type { Command } from "commander";
import { print } from "../../support/output.ts";
import { takesCart } from "../options.ts";

export function infoCommand(program: Command): void {
  takesCart(program.command("info").description("say what a cart holds, and each part's size")).action(
    async (path: string, options: { allowOutside?: boolean }) => {
      const [{ openCart }, { describeCart }] = await Promise.all([
        import("../../build/open-cart.ts"),
        import("../../check/describe.ts"),
      ]);
      print(describeCart(await openCart(path, options)));
    },
  );
}
