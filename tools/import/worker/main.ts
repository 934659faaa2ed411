// The decoding thread, bundled as dist/node/decoders.js. client.ts starts it.
import { type MessagePort, workerData } from "node:worker_threads";
import type { Jobs } from "./jobs.ts";
import { gif, picture } from "./pictures.ts";
import { midi, sound } from "./sounds.ts";

const jobs: { [Name in keyof Jobs]: (job: Parameters<Jobs[Name]>[0]) => Promise<ReturnType<Jobs[Name]>> } = {
  gif,
  midi,
  picture,
  sound,
};
const { port, done } = workerData as { port: MessagePort; done: Int32Array };

// The libraries print their complaints as well as returning them.
console.error = console.warn = () => {};

port.on("message", async ({ name, job }: { name: keyof Jobs; job: never }) => {
  try {
    port.postMessage({ result: await jobs[name](job) });
  } catch (error) {
    // A library that trips over bad data says nothing that would help the user.
    const hasTripped = error instanceof TypeError || error instanceof ReferenceError;
    const text = hasTripped ? "it cannot be decoded" : String((error as Error)?.message ?? error);
    port.postMessage({ fault: text.replace(/\p{Cc}/gu, "?") });
  }
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
