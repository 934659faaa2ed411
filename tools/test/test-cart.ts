// `cartwheel test`: plays a cart's `*.test.yaml` files, and reports each result.

import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { formatReplay } from "../../runtime/replay/replay.ts";
import { UserError } from "../../runtime/user-error.ts";
import { loadBoard } from "../boards/board.ts";
import { buildCart } from "../build/build-cart.ts";
import { CartFiles } from "../build/cart-files.ts";
import { isSource } from "../build/open-cart.ts";
import { Diagnostics } from "../support/diagnostics.ts";
import { writeWhole } from "../support/files.ts";
import { kilobytes, print, tell } from "../support/output.ts";
import { heapTrial } from "./heap-trial.ts";
import { type Outcome, type PlayOptions, playTest } from "./play-test.ts";
import { PROBE_GLOBALS } from "./probe.ts";
import { type CartTest, findTests, readTest } from "./test-file.ts";

export interface TestOptions {
  allowOutside?: boolean;
  update?: boolean;
  record?: string;
  board?: string;
}

/** Plays each of a cart's tests in turn. */
export async function* playTests(
  path: string,
  options: PlayOptions & { allowOutside?: boolean } = {},
): AsyncGenerator<Outcome & { test: CartTest }> {
  if (!existsSync(path)) throw new UserError(`${path}: there is no such file or folder.`);
  if (!isSource(path))
    throw new UserError(`${path}: a built cart holds no tests. Give the folder that it was built from.`);
  const files = new CartFiles(statSync(path).isDirectory() ? path : dirname(path), options.allowOutside);
  // A misspelt expectation that was only warned of would pass unchecked.
  const diagnostics: Diagnostics = new Diagnostics((text) =>
    diagnostics.error(undefined, text.replace("warning: ", "").replace(", and is ignored", "")),
  );
  const tests = findTests(files.folder).flatMap((file) => readTest(file, files, diagnostics) ?? []);
  diagnostics.throwIfFailed();
  if (!tests.length) throw new UserError(`${path} has no *.test.yaml files.`);
  const link = [
    ...PROBE_GLOBALS,
    ...(JSON.stringify(tests.map(({ steps, define }) => [steps, define])).match(/\w+(?=[(.])/g) ?? []),
  ];
  const cart = await buildCart(path, { ...options, link });
  for (const test of tests) yield { test, ...(await playTest(test, cart, files, options)) };
}

export async function testCart(path: string, { allowOutside, update, record, board }: TestOptions): Promise<void> {
  const onBoard = board === undefined ? undefined : loadBoard(board);
  let cart: Uint8Array | undefined;
  const counts = { passed: 0, failed: 0 };
  for await (const { test, replay, ...outcome } of playTests(path, {
    allowOutside,
    updatePictures: update,
    onWarning: tell,
  })) {
    // The tests' own build carries more of the API than the one that is played.
    if (onBoard || record) cart ??= await buildCart(path, { allowOutside });
    const trial = cart && onBoard && !outcome.failure ? await heapTrial(cart, replay, onBoard) : undefined;
    const failure = outcome.failure ?? trial?.failure;
    const heap = trial?.peak ? `, heap ${kilobytes(trial.peak)} of ${kilobytes(trial.heap)}` : "";
    counts[failure ? "failed" : "passed"]++;
    print(
      `${failure ? "FAIL" : "ok  "} ${test.path}${test.name === undefined ? "" : `: ${test.name}`} (${replay.frames} frames${heap})`,
    );
    if (failure) tell(failure);
    if (record && cart) {
      const file = join(record, test.path.replace(/\.test\.ya?ml$/i, ".replay"));
      writeWhole(file, formatReplay({ ...replay, checksum: readCart(cart).checksum }));
    }
  }
  print(`${counts.passed} passed, ${counts.failed} failed`);
  if (counts.failed) process.exitCode = 1;
}
