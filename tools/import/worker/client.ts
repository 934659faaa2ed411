// Runs a library's decoder on another thread, and waits for it. The libraries are asynchronous and slow to load, while
// the importers are synchronous; this way a cart loads only those it needs, and one that never ends can be given up on.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { packagePath } from "../../../runtime/package-root.ts";
import { IMPORT_LIMITS } from "../limits.ts";
import { refuse } from "../refuse.ts";
import type { Jobs, Reply } from "./jobs.ts";

interface Thread {
  worker: Worker;
  port: MessagePort;
  /** Becomes 1 when a reply has been posted. */
  done: Int32Array;
}

let thread: Thread | undefined;

function startThread(): Thread {
  const { port1, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const options = { workerData: { port: port2, done }, transferList: [port2], execArgv: [] };
  const worker = new Worker(packagePath("dist/node/decoders.js"), options);
  worker.unref();
  return { worker, port: port1, done };
}

/** `what` is for messages, as in "the JPEG". */
export function decodeInWorker<Name extends keyof Jobs>(
  name: Name,
  job: Parameters<Jobs[Name]>[0],
  path: string,
  what: string,
): ReturnType<Jobs[Name]> {
  thread ??= startThread();
  const { worker, port, done } = thread;
  const seconds = IMPORT_LIMITS.decodingSeconds;
  Atomics.store(done, 0, 0);
  port.postMessage({ name, job });
  if (Atomics.wait(done, 0, 0, seconds * 1000) === "timed-out") {
    void worker.terminate();
    thread = undefined;
    refuse(path, `decoding ${what} took more than the limit of ${seconds} seconds`);
  }
  const reply = receiveMessageOnPort(port)?.message as Reply;
  return "fault" in reply ? refuse(path, `${what} is damaged (${reply.fault})`) : (reply.result as never);
}
