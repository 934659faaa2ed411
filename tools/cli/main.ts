// Runs the command line, and turns whatever goes wrong into a message and an exit status.

import { CommanderError } from "commander";
import { UserError } from "../../runtime/user-error.ts";
import { causeOf } from "../support/files.ts";
import { tell } from "../support/output.ts";
import { UsageError } from "../support/usage-error.ts";
import { createProgram } from "./program.ts";

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode ? 2 : 0);
  const { path } = error as NodeJS.ErrnoException;
  if (error instanceof UserError) tell(error.message);
  else if (process.env.CARTWHEEL_DEBUG) console.error(error);
  else if (path) tell(`${path}: ${causeOf(error)}.`);
  else tell(`Cartwheel itself failed: ${(error as Error).message}. With CARTWHEEL_DEBUG=1 it says where.`);
  process.exit(error instanceof UsageError ? 2 : 1);
}

process.on("uncaughtException", fail);
await createProgram().parseAsync().catch(fail);
