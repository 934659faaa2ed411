// Reads and checks a board's YAML file, reporting each fault with its line.

import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { UserError } from "../../runtime/user-error.ts";
import { isRecord } from "../import/json.ts";
import { Diagnostics, type Place } from "../support/diagnostics.ts";
import { causeOf } from "../support/files.ts";
import { tell } from "../support/output.ts";
import { decodeText } from "../support/text.ts";
import { validate } from "../yaml/validate.ts";
import { parseYaml, placeOf } from "../yaml/yaml-file.ts";
import type { Path } from "./controls.ts";
import { inheritSettings } from "./inherit.ts";
import { boardNames, listedPath } from "./listed.ts";
import { type BoardFile, boardSchema } from "./schema.ts";
import { wiringFaults } from "./wiring-faults.ts";

/** The C files of the user's own drivers. */
export const customSources = (wiring: BoardFile, file: string): { part: string; path: string }[] =>
  (["display", "input", "sound"] as const).flatMap((part) => {
    const driver = wiring[part];
    return driver?.driver === "custom" ? [{ part, path: resolve(dirname(file), driver.source) }] : [];
  });

function readText(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    throw new UserError(`${file} cannot be read: ${causeOf(error)}.`);
  }
}

/** A file from before pins may keep notes or anchors of its own under the key, so these are no error. */
function dropStrayPins(own: Record<string, unknown>, diagnostics: Diagnostics): void {
  const entries: [Record<string, unknown>, string][] = isRecord(own.pins)
    ? Object.keys(own.pins).map((name) => [Object(own.pins), name])
    : [[own, "pins"]];
  for (const [owner, key] of entries) {
    if (owner[key] == null || isRecord(owner[key])) continue;
    const advice = 'Write each under "pins" as "led: { pin: 4, mode: output }".';
    diagnostics.warn(placeOf(owner, key), `${JSON.stringify(key)} does not describe a pin, and is ignored. ${advice}`);
    delete owner[key];
  }
}

function readSettings(file: string, diagnostics: Diagnostics): Record<string, unknown> {
  const value = parseYaml(file, readText(file), diagnostics);
  diagnostics.throwIfFailed();
  const own = validate(z.looseObject({ inherit: z.enum(boardNames()).optional() }), value ?? {}, file, diagnostics);
  diagnostics.throwIfFailed();
  if (own) dropStrayPins(own, diagnostics);
  const base = own?.inherit ? readSettings(listedPath(own.inherit), diagnostics) : {};
  if (own?.chip && own.chip !== base.chip) delete base.pins;
  const settings = inheritSettings(base, own ?? {});
  delete settings.inherit;
  return settings;
}

/** The deepest part of `path` that was written in the user's own file. */
function placeAt(owner: unknown, [key, ...rest]: Path, file: string): Place | undefined {
  if (key === undefined || typeof owner !== "object" || !owner) return undefined;
  const place = placeAt(Reflect.get(owner, key), rest, file) ?? placeOf(owner, key);
  return place?.file === file ? place : undefined;
}

/**
 * An inherited pin is only an offer. It gives way to whatever the user's file wires there, and all of them do to a
 * custom driver, whose pins are not known.
 */
function dropOverruledPins(wiring: BoardFile, settings: unknown, file: string): void {
  const written: unknown = Reflect.get(Object(settings), "pins");
  const offered = Object.entries(wiring.pins).filter(([name]) => !placeAt(written, [name], file));
  for (const [name] of offered) delete wiring.pins[name];
  if (customSources(wiring, file).length > 0) return;
  for (const [name, pin] of offered) {
    wiring.pins[name] = pin;
    if (wiringFaults(wiring).some(({ path }) => path[0] === "pins" && path[1] === name)) delete wiring.pins[name];
  }
}

export function readBoardFile(file: string): BoardFile {
  const diagnostics = new Diagnostics(tell);
  const settings = validate(boardSchema, readSettings(file, diagnostics), file, diagnostics);
  diagnostics.throwIfFailed();
  const wiring = boardSchema.parse(settings);
  dropOverruledPins(wiring, settings, file);
  const missing = customSources(wiring, file).filter(({ path }) => !existsSync(path));
  const faults = missing.map(({ part, path }) => ({
    path: [part, "source"] as Path,
    message: `there is no file ${path}.`,
  }));
  for (const { path, message } of [...wiringFaults(wiring), ...faults]) {
    diagnostics.error(placeAt(settings, path, file) ?? { file }, `${path.join(".")}: ${message}`);
  }
  diagnostics.throwIfFailed();
  return wiring;
}
