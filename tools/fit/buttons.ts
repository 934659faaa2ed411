// Whether a board's buttons reach all of a cart's controls.
import { BUTTON_NAMES, FIRST_PAD_BUTTON, PAD_COUNT, PAD_KEYS, PAD_STRIDE } from "../../runtime/abi/buttons.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";

const KEY_IN_CODE = /(?:\bkeys\.(?=\w)|\b(?:keys\[|(?:isKeyPressed|justPressed|justReleased)\()["'`])([\w.]+)/g;
const QUOTED_NAME = /["'`]([\w.]{2,})(?=["'`])/g;
/** Best first. The d-pad is left out, since menus and most games move with it. */
const OFFERED = ["a", "b", "x", "y", "l", "r", "select", "start"];

const bitsOf = (name = ""): number[] => BUTTON_NAMES.get(name) ?? [];

function isForAnotherPlayer(bits: Iterable<number>): boolean {
  const pads = [...bits].map((bit) => Math.floor((bit - FIRST_PAD_BUTTON) / PAD_STRIDE));
  return pads.some((pad) => pad >= 1 && pad < PAD_COUNT) && !pads.includes(0);
}

/** A pad's button is also taken if the key that it sends is. */
function freeButtons(reachable: Set<number>, taken: Set<number>): string[] {
  const padKeys: Record<string, string | undefined> = PAD_KEYS;
  return OFFERED.filter((button) => {
    const bits = bitsOf(`pad1.${button}`);
    return reachable.has(bits[0]) && ![...bits, ...bitsOf(padKeys[button])].some((bit) => taken.has(bit));
  }).map((button) => `pad1.${button}`);
}

/** `reachable` holds the bits of the input that the board can set. */
export function weighButtons(
  cart: Uint8Array,
  board: string,
  reachable: Set<number>,
): { facts: string[]; warnings: string[] } {
  const { controls, chunks } = readCart(cart);
  const actions = (controls.find((each) => each.board === board) ?? controls[0])?.actions ?? [];
  const isReachable = (bits: Iterable<number>): boolean => [...bits].some((bit) => reachable.has(bit));
  const texts = chunks.flatMap(({ sources }) => sources.map(({ text }) => text));
  const keysMatching = (pattern: RegExp): string[] =>
    texts
      .flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name))
      .filter((name) => BUTTON_NAMES.has(name) && !actions.some((action) => action.name === name));
  const named = keysMatching(KEY_IN_CODE);

  // `platformer` jumps with A's key unless it is told otherwise.
  const jumps = texts.some((text) => /\bplatformer\(/.test(text));
  // A key's name in any string may be on its way to `keys[name]`.
  const inScripts = [...named, ...keysMatching(QUOTED_NAME), ...(jumps ? [PAD_KEYS.a] : [])].flatMap((name) =>
    bitsOf(name),
  );
  const free = freeButtons(reachable, new Set([...actions.flatMap(({ buttons }) => [...buttons]), ...inScripts]));
  const warnings = actions
    .filter(({ buttons }) => !isReachable(buttons) && !isForAnotherPlayer(buttons))
    .map(({ name }, index) => {
      const advice = free[index]
        ? `Give it one in cart.yaml: boards: { ${board}: { controls: { ${name}: [${free[index]}] } } }`
        : `The board has none to spare: under boards: { ${board}: { controls: ... } } in cart.yaml, ` +
          "let it share a button with an action that is never needed at the same time.";
      return `the action "${name}" has no button on ${board}. ${advice}`;
    });

  const lacking = [...new Set(named)].filter((key) => !isReachable(bitsOf(key)));
  const facts = lacking.length > 0 ? [`keys that its scripts name and the board lacks: ${lacking.join(", ")}`] : [];
  return { facts, warnings };
}
