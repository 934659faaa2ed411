import type { Command } from "commander";
import { print } from "../../support/output.ts";

export function boardsCommand(program: Command): void {
  program
    .command("boards")
    .description("list the boards that the firmware knows")
    .action(async () => print((await import("../../boards/list.ts")).listBoards()));
}
