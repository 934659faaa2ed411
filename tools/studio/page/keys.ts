import { useLayoutEffect, useRef } from "preact/hooks";

const DIRECTIONS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isTyping = ({ target }: Event): boolean =>
  (target as Element).matches("input:not([type=checkbox], [type=color], [type=range])");

/** Whether the focused control has a use for that key. A colour picker keeps the focus, but needs only two keys. */
export function isForControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (isTyping(event) || target.matches("select")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(event.code);
  return target.matches("input, button, summary") && ["Space", "Enter"].includes(event.code);
}

/** Such as "Ctrl+Shift+z", "Delete" or "b". */
export const chordOf = ({ ctrlKey, metaKey, shiftKey, altKey, key }: KeyboardEvent): string =>
  [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift", key.length > 1 ? key : key.toLowerCase()]
    .filter(Boolean)
    .join("+");

/** An editor's keys, by `chordOf`, for as long as it is shown. */
export function useKeys(
  commands: Record<string, () => void>,
  onArrow?: (by: number[], withShift: boolean) => void,
): void {
  const latest = useRef({ commands, onArrow });
  latest.current = { commands, onArrow };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { commands, onArrow } = latest.current;
      const by = DIRECTIONS[event.code];
      const command = by && onArrow ? () => onArrow(by, event.shiftKey) : commands[chordOf(event)];
      if (!command || isForControl(event)) return;
      event.preventDefault();
      command();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
