// Whether the page's cart fits the board that is plugged in. The trial runs in a worker of its own.
import { host } from "../../../runtime/abi/topics/host.ts";
import { pinsOf } from "../../../runtime/cart/cart-file.ts";
import { unpack } from "../../../runtime/hosts/web/base64.ts";
import type { GameService } from "../../../runtime/hosts/web/game-worker.ts";
import { WorkerLink } from "../../../runtime/hosts/web/worker-link.ts";
import { chips, KB } from "../../boards/chips.ts";
import { weighPins } from "../../boards/pins.ts";
import { type HeapOffer, heapBeside } from "../../boards/ram.ts";
import type { PagePayload } from "../../export/export-page.ts";
import { TRIAL_FRAMES, trialInput } from "../../fit/made-up-input.ts";
import type { DeviceInfo } from "../../link/device.ts";

export interface Verdict {
  facts: string[];
  warnings: string[];
  /** Why it cannot be stored or loaded. */
  fault?: string;
}

/** The most that the engine in a page can be given. */
const LARGEST_HEAP = 16 << 20;
const NEEDS_MORE = "It needs a board with more memory, such as one with PSRAM.";

export const kilobytes = (bytes: number): string => `${Math.ceil(bytes / KB)} KB`;

async function weighRam(
  cart: Uint8Array,
  page: PagePayload,
  board: string,
  offer: HeapOffer,
  verdict: Verdict,
): Promise<void> {
  const { files } = page;
  const [quickjs, kernel, rom, worker] = await Promise.all(
    [files.quickjs, files.kernel, files.rom, files.worker].map(unpack),
  );
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  const link = new WorkerLink<GameService>(address);
  let [heap, hasLoaded] = [0, false];
  try {
    await link.call("open", { quickjs, kernel, rom }, cart);
    const { tables } = await link.call("measure", { board }, []);
    heap = Math.min(heapBeside(tables, page.screen, offer), LARGEST_HEAP);
    await link.call("measure", { board, heap }, []);
    hasLoaded = true;
    const inputs = Array.from({ length: TRIAL_FRAMES }, (_, index) => trialInput(index + 1).toWords());
    const { peak, largestBlock } = await link.call("measure", { board, heap }, inputs);
    verdict.facts.push(`memory: ${kilobytes(peak)} of ${kilobytes(heap)}, in a short trial`);
    if (offer.sharedRamChip && largestBlock > chips[offer.sharedRamChip].largestBlock)
      verdict.warnings.push(`It keeps ${kilobytes(largestBlock)} in one piece, which is too much here. ${NEEDS_MORE}`);
  } catch (error) {
    const { message } = error as Error;
    if (!message.includes(host.messages.outOfMemory)) verdict.warnings.push(`It failed in a trial: ${message}`);
    else if (hasLoaded)
      verdict.warnings.push(`It ran out of this board's ${kilobytes(heap)} in a trial. ${NEEDS_MORE}`);
    else verdict.fault = `It does not load in this board's ${kilobytes(heap)}. ${NEEDS_MORE}`;
  } finally {
    link.end("the trial is over");
    URL.revokeObjectURL(address);
  }
}

export async function weigh(cart: Uint8Array, page: PagePayload, info: DeviceInfo): Promise<Verdict> {
  const listed = Object.hasOwn(page.boards, info.board) ? page.boards[info.board] : undefined;
  const { facts, warnings } = weighPins(pinsOf(cart), info.board, listed?.pins);
  const verdict: Verdict = {
    facts: [`storage: ${kilobytes(cart.length)}, with ${kilobytes(info.free)} free`, ...facts],
    warnings,
  };
  if (cart.length > info.capacity)
    return { ...verdict, fault: `This board stores only ${kilobytes(info.capacity)} in all.` };
  // Older firmware, or a changed board file of the same name, may give less than the listed board does.
  const scriptHeap = Math.min(listed?.scriptHeap ?? info.heapLimit, info.heapLimit);
  await weighRam(cart, page, info.board, { ...listed, scriptHeap, panel: info.display }, verdict);
  const { width, height } = info.display;
  if (page.screen.width > width || page.screen.height > height)
    verdict.warnings.push(`Its picture is larger than the ${width}x${height} display, and will lose some detail.`);
  return verdict;
}
