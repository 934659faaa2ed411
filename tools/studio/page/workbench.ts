// What the level, sprite and sound editors share: a worker that runs the cart without its code (server/still-cart.ts),
// and a queue that keeps their writes in order.
import { WorkerLink } from "../../../runtime/hosts/web/worker-link.ts";
import type { StudioBuild } from "../protocol.ts";
import type { Workbench } from "../session/workbench.ts";
import { studio } from "./studio.ts";

let link: WorkerLink<Workbench> | undefined;
let opened: StudioBuild | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The worker's answer for the latest build, or undefined once its failure has been shown. */
export async function onWorkbench<Answer>(
  ask: (link: WorkerLink<Workbench>) => Promise<Answer>,
): Promise<Answer | undefined> {
  const { build } = studio;
  if (!build) return undefined;
  if (!link || link.failure) [link, opened] = [new WorkerLink("/studio-worker.js?workbench"), undefined];
  if (opened !== build) link.call("open", build.still, build.outline).catch(() => {});
  opened = build;
  try {
    return await ask(link);
  } catch (error) {
    studio.refuse((error as Error).message);
    return undefined;
  }
}

/** Runs `job` once the writes asked for before it are done, so that it sees what they made. */
export function inTurn<Answer>(job: () => Promise<Answer>): Promise<Answer> {
  const answer = queue.then(job);
  queue = answer.catch(() => {});
  return answer;
}

export const travel = (way: "undo" | "redo"): Promise<unknown> => inTurn(() => studio.write(way));
