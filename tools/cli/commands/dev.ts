import type { Command } from "commander";
import type { StudioOptions } from "../../studio/server/studio.ts";
import { print, tell } from "../../support/output.ts";
import { boardOption, takesCart, wholeNumber } from "../options.ts";

export function devCommand(program: Command): void {
  takesCart(program.command("dev").description("open the studio: play, inspect and rewind a cart as you edit it"))
    .option("--port <n>", "the port to serve it on (0: any that is free)", wholeNumber(0, 65_535))
    .option("--no-open", "do not start a browser")
    .addOption(boardOption("start with a preview of this board"))
    .action(async (path: string, options: StudioOptions & { open: boolean }) => {
      const [{ startStudio }, { openBrowser }] = await Promise.all([
        import("../../studio/server/studio.ts"),
        import("../../studio/open-browser.ts"),
      ]);
      const studio = await startStudio(path, options, (message) => message.type === "broken" && tell(message.text));
      print(studio.url);
      tell("The studio follows every save. Press Ctrl+C to stop.");
      if (options.open) openBrowser(studio.url);
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => studio.close());
    });
}
