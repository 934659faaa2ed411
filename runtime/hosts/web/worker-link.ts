// Calls from a page into its worker, one at a time, and the watchdog that ends a worker which has stopped answering.
import { HOST_LIMITS, host } from "../../abi/topics/host.ts";
import { UserError } from "../../user-error.ts";

type Method = (...values: never[]) => unknown;
type Reply = { value: unknown } | { error: string } | "alive";

/** The watchdog counts its own ticks rather than time, so a page that was asleep does not blame the game. */
const TICK_MS = 250;

let aliveAt = 0;

/** In the worker: long work calls this between frames, as the limit is on one frame. */
export function stayAlive(): void {
  if (performance.now() - aliveAt < TICK_MS) return;
  aliveAt = performance.now();
  postMessage("alive" satisfies Reply);
}

/** In the worker: answers the page's calls. */
export function serve(service: object | Promise<object>): void {
  // An idle worker keeps reporting in, so that a long wait (a slow phone compiling the engine) is not a hang.
  setInterval(stayAlive, TICK_MS);
  postMessage("alive" satisfies Reply);
  addEventListener("message", async ({ data: [name, values] }) => {
    try {
      const methods = (await service) as Record<string, (...values: unknown[]) => unknown>;
      postMessage({ value: await methods[name](...values) } satisfies Reply);
    } catch (error) {
      const { message } = error as Error;
      postMessage({ error: error instanceof UserError ? message : `Cartwheel itself failed: ${message}` });
    }
  });
}

export class WorkerLink<Remote extends { [Name in keyof Remote]: Method }> {
  /** Set once the worker is gone. Every call then fails with it. */
  failure: UserError | undefined;
  private readonly worker: Worker;
  private hasStarted = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(url: string) {
    this.worker = new Worker(url);
    this.worker.addEventListener("message", () => {
      this.hasStarted = true;
    });
    this.worker.onerror = () => this.end("the game's worker could not run in this browser");
  }

  end(why: string): void {
    this.worker.terminate();
    this.failure ??= new UserError(why);
  }

  call<Name extends keyof Remote>(
    name: Name,
    ...values: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    const answer = this.queue.then(() => this.send([name, values]));
    this.queue = answer.catch(() => {});
    return answer as Promise<Awaited<ReturnType<Remote[Name]>>>;
  }

  private send(request: unknown): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure);
    let watchdog: ReturnType<typeof setInterval>;
    return new Promise((resolve, reject) => {
      let silentMs = 0;
      watchdog = setInterval(() => {
        if (this.hasStarted) silentMs += TICK_MS;
        if (silentMs > HOST_LIMITS.WATCHDOG_MS + TICK_MS) this.end(host.messages.tooSlow);
        if (this.failure) reject(this.failure);
      }, TICK_MS);
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data === "alive") silentMs = 0;
        else if ("error" in data) reject(new UserError(data.error));
        else resolve(data.value);
      };
      this.worker.postMessage(request);
    }).finally(() => clearInterval(watchdog));
  }
}
