import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";

export interface Theme {
  text?: string;
  /** The inside of panels and dialogs, and text on pale colours. */
  panel?: string;
  /** The inside of buttons and checkboxes. */
  button?: string;
  /** Outlines. */
  edge?: string;
  /** The widget that has the focus, and scroll bars. */
  accent?: string;
}

/** Changes the colours of all widgets. Those that are left out stay as they are. */
export const setTheme = ({ text, panel, button, edge, accent }: Theme): void =>
  kernel(Call.setTheme, text, panel, button, edge, accent);
