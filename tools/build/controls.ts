// Turns the manifest's `controls` into the cart's named actions, for every board that has its own.
import { BUTTON_NAMES } from "../../runtime/abi/buttons.ts";
import type { Values } from "../../runtime/abi/encode.ts";
import type { Controls } from "../../runtime/abi/topics/core.ts";
import { boardNames } from "../boards/listed.ts";
import type { Diagnostics } from "../support/diagnostics.ts";
import { closest, didYouMeanKey } from "../support/suggest.ts";
import { entriesOf, overlay, placeOf, placeOfKey } from "../yaml/yaml-file.ts";
import type { Manifest } from "./schema.ts";

function actionsOf(
  controls: NonNullable<Manifest["controls"]>,
  diagnostics: Diagnostics,
): Values<typeof Controls>["actions"] {
  return entriesOf(controls).map(([name, keys]) => ({
    name,
    buttons: [keys].flat().flatMap((written, index) => {
      const key = String(written);
      const buttons = BUTTON_NAMES.get(key);
      if (!buttons) {
        const advice = didYouMeanKey(key, [...BUTTON_NAMES.keys()]);
        diagnostics.error(
          Array.isArray(keys) ? placeOf(keys, index) : placeOf(controls, name),
          `"${key}" is not the name of a key or a button.${advice}`,
        );
      }
      return buttons ?? [];
    }),
  }));
}

/** A user's own board may have any name, such as "cyd2". */
function warnOfBoardNames(boards: NonNullable<Manifest["boards"]>, diagnostics: Diagnostics): void {
  for (const name of Object.keys(boards)) {
    const meant = closest(name, boardNames(), 1);
    if (meant && !name.startsWith(meant))
      diagnostics.warn(placeOfKey(boards, name), `no listed board is named "${name}". Did you mean "${meant}"?`);
  }
}

export function controlsOf(manifest: Manifest, diagnostics: Diagnostics): Values<typeof Controls>[] {
  warnOfBoardNames(manifest.boards ?? {}, diagnostics);
  const common = manifest.controls ?? {};
  return [
    { actions: actionsOf(common, diagnostics) },
    ...entriesOf(manifest.boards).map(([board, { controls }]) => ({
      board,
      actions: actionsOf(overlay(common, controls ?? {}), diagnostics),
    })),
  ];
}
