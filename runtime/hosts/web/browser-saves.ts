// A cart's saved data in the browser's storage. Where that is forbidden or full, it lasts as long as the page.
const VERSION = 1;

const entriesOf = (saved: string): Map<string, string> =>
  new Map(Object.entries(JSON.parse(saved || "{}")).map(([key, value]) => [key, JSON.stringify(value)]));

/** `theirs`, with the keys that have changed from `base` to `ours`. */
function merged(base: string, ours: string, theirs: string): string {
  const [before, after, result] = [base, ours, theirs].map(entriesOf);
  for (const key of before.keys()) if (!after.has(key)) result.delete(key);
  for (const [key, value] of after) if (value !== before.get(key)) result.set(key, value);
  return `{${[...result].map(([key, value]) => `${JSON.stringify(key)}:${value}`)}}`;
}

export class BrowserSaves {
  private readonly key: string;
  /** What this page's game holds. */
  private held = "";
  private isStored = true;

  constructor(cartName: string) {
    this.key = `cartwheel-save-${VERSION}:${cartName}`;
  }

  private attempt(work: () => void): void {
    try {
      work();
      this.isStored = true;
    } catch {
      if (this.isStored) console.warn("This browser does not let the page keep saved data.");
      this.isStored = false;
    }
  }

  /** The latest, which another tab may have written. The game is taken to hold it from now on. */
  read(): string {
    if (this.isStored) {
      this.attempt(() => {
        this.held = localStorage.getItem(this.key) ?? "";
      });
    }
    return this.held;
  }

  /** Writes only the keys that the game has changed, so that another tab's stay. */
  write(saved: string): void {
    const base = this.held;
    if (saved === base) return;
    this.held = saved;
    this.attempt(() => {
      const stored = localStorage.getItem(this.key) ?? "";
      localStorage.setItem(this.key, stored === base ? saved : merged(base, saved, stored));
    });
  }
}
