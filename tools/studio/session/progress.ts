// How far the worker is through a long replay. It is in shared memory, as a busy worker reads no messages.
const [DONE, TOTAL, IS_CANCELLED] = [0, 1, 2];

export const CANCELLED = "Cancelled.";

export class Progress {
  private readonly words: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(12)) {
    this.words = new Int32Array(buffer);
  }

  /** From 0 to 1, or undefined between replays. */
  get share(): number | undefined {
    const total = Atomics.load(this.words, TOTAL);
    return total ? Atomics.load(this.words, DONE) / total : undefined;
  }

  cancel(): void {
    Atomics.store(this.words, IS_CANCELLED, 1);
  }

  /** Returns a function that is told how much is done, and answers whether to go on. */
  begin(total: number): (done: number) => boolean {
    this.words.set([0, total, 0]);
    return (done) => {
      Atomics.store(this.words, DONE, done);
      return !Atomics.load(this.words, IS_CANCELLED);
    };
  }

  /** Returns whether it was cancelled. */
  end(): boolean {
    Atomics.store(this.words, TOTAL, 0);
    return !!Atomics.exchange(this.words, IS_CANCELLED, 0);
  }
}
