// Compares a running game with a step's `expect`.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Game } from "../../runtime/game.ts";
import { toPng } from "../../runtime/hosts/canvas/png.ts";
import { toRgba } from "../../runtime/pixels.ts";
import { UserError } from "../../runtime/user-error.ts";
import { type CartFiles, tidyPath } from "../build/cart-files.ts";
import { importPicture } from "../import/picture-file.ts";
import type { Diagnostics, Place } from "../support/diagnostics.ts";
import { writeWhole } from "../support/files.ts";
import { pinNumber } from "../support/readings.ts";
import { didYouMean } from "../support/suggest.ts";
import { entriesOf, placeOf, textAt } from "../yaml/yaml-file.ts";
import type { Probe } from "./probe.ts";
import type { Expectations } from "./test-file.ts";

export interface Subject {
  cart: Uint8Array;
  game: Game;
  probe: Probe;
  /** The lines logged since the last one that a step expected. */
  logs: string[];
  files: CartFiles;
  testPath: string;
  updatePictures: boolean;
  failures: Diagnostics;
}

const TOLERANCE = 0.01;
const show = (value: unknown): string => JSON.stringify(value) ?? "undefined";

const isRange = (value: unknown): value is { min?: number; max?: number } =>
  typeof value === "object" &&
  !!value &&
  Object.keys(value).length > 0 &&
  Object.keys(value).every((key) => key === "min" || key === "max");

/** What was wanted instead, unless the value will do. */
function mismatch(actual: unknown, wanted: unknown): string | undefined {
  if (isRange(wanted)) {
    const { min = -Infinity, max = Infinity } = wanted;
    if (typeof actual === "number" && actual >= min && actual <= max) return undefined;
    return [wanted.min === undefined ? "" : `at least ${min}`, wanted.max === undefined ? "" : `at most ${max}`]
      .filter(Boolean)
      .join(" and ");
  }
  const isNear = typeof actual === "number" && typeof wanted === "number" && Math.abs(actual - wanted) <= TOLERANCE;
  return isNear || show(actual) === show(wanted) || isDeepStrictEqual(actual, wanted) ? undefined : show(wanted);
}

type Check = (place: Place | undefined, find: () => string | undefined | false) => void;

/** Expecting no objects of a misspelt name or tag would always pass. Trailing digits are ignored: scripts add them. */
const unknownWord = (word: string, { cart }: Subject): string | false =>
  !Buffer.from(cart).includes(word.replace(/\d+$/, "")) && `the cart never says "${word}", so this could not fail.`;

function checkObjects(objects: NonNullable<Expectations["objects"]>, subject: Subject, check: Check): void {
  const { game, probe } = subject;
  for (const [name, fields] of entriesOf(objects)) {
    const object = `getObjectByName(${show(name)})`;
    const exists = probe.holds(object);
    check(placeOf(objects, name), () => {
      if (exists) return !fields && `"${name}" should be gone, but is still there.`;
      if (!fields) return unknownWord(name, subject);
      const names = game.objects().map((other) => other.name);
      return `there is no object "${name}".${didYouMean(name, names)}`;
    });
    for (const [field, wanted] of exists ? entriesOf(fields) : []) {
      check(placeOf(fields ?? {}, field), () => {
        const actual = probe.valueOf(`${object}[${show(field)}]`);
        const instead = mismatch(actual, wanted);
        return instead && `${name}.${field} is ${show(actual)}, but should be ${instead}.`;
      });
    }
  }
}

function checkOutputs(
  { pins = {}, brightness }: Expectations,
  place: Place | undefined,
  game: Game,
  check: Check,
): void {
  const compare = (what: string, actual: number, wanted: unknown): string | undefined => {
    const instead = mismatch(actual, typeof wanted === "boolean" ? Number(wanted) : wanted);
    return instead && `${what} is ${actual}, but should be ${instead}.`;
  };
  const [names, levels] = [Object.keys(game.outputs), Object.values(game.outputs)];
  for (const [name, wanted] of entriesOf(pins))
    check(placeOf(pins, name), () => compare(`the pin "${name}"`, levels[pinNumber(name, names)], wanted));
  if (brightness !== undefined) check(place, () => compare("the brightness", game.brightness, brightness));
}

function missingLog(line: string, logs: string[]): string | undefined {
  const index = logs.indexOf(line);
  if (index < 0)
    return `the log has no line ${show(line)}. It ends with: ${logs.slice(-5).map(show).join(", ") || "nothing"}`;
  logs.splice(0, index + 1);
  return undefined;
}

function pictureMismatch(written: string, { game, files, testPath, updatePictures }: Subject): string | undefined {
  const path = posix.join(posix.dirname(testPath), tidyPath(written));
  const pixels = game.render();
  const keep = (as: string): void => writeWhole(files.placeFor(as), toPng(pixels, game.width, game.height));
  if (!/\.png$/i.test(path)) return "a picture's name must end with .png.";
  if (updatePictures) return void keep(path);
  if (!existsSync(join(files.folder, path)))
    return `there is no picture "${path}" yet. Write it with --update, and look at it.`;
  const wanted = importPicture(path, { read: (file) => files.read(file), warn() {} });
  if (wanted.width !== game.width || wanted.height !== game.height)
    return `"${path}" is ${wanted.width}x${wanted.height}, but the screen is ${game.width}x${game.height}.`;
  const actual = toRgba(pixels);
  const differing = [...pixels.keys()].filter((at) =>
    [0, 1, 2].some((channel) => actual[at * 4 + channel] !== wanted.data[at * 4 + channel]),
  );
  if (!differing.length) return undefined;
  const actualPath = path.replace(/\.png$/i, ".actual.png");
  keep(actualPath);
  return `${differing.length} pixels differ from "${path}", the first at ${differing[0] % game.width}, ${Math.floor(differing[0] / game.width)}. What was drawn is in "${actualPath}".`;
}

export function checkExpectations(expect: Expectations, subject: Subject): void {
  const { game, probe, failures } = subject;
  const check: Check = (place, find) =>
    failures.attempt(place, () => {
      const failure = find();
      if (failure) throw new UserError(`frame ${game.frame}: ${failure}`);
    });
  const each = (key: "that" | "logs", find: (text: string) => string | undefined | false): void => {
    const given = expect[key];
    if (Array.isArray(given))
      for (const index of given.keys()) check(placeOf(given, index), () => find(textAt(given, `${index}`)));
    else if (given !== undefined) check(placeOf(expect, key), () => find(textAt(expect, key)));
  };

  if (expect.scene !== undefined) {
    const scene = probe.valueOf("scene.name");
    check(
      placeOf(expect, "scene"),
      () => scene !== textAt(expect, "scene") && `the scene is ${show(scene)}, but should be "${expect.scene}".`,
    );
  }
  checkObjects(expect.objects ?? {}, subject, check);
  for (const [tag, wanted] of entriesOf(expect.count)) {
    const count = probe.valueOf(`countObjects(${show(tag)})`);
    check(placeOf(expect.count ?? {}, tag), () =>
      count === wanted
        ? !count && unknownWord(tag, subject)
        : `${count} objects have the tag "${tag}", but ${wanted} should.`,
    );
  }
  checkOutputs(expect, placeOf(expect, "brightness"), game, check);
  each("that", (condition) => !probe.holds(condition) && `this is not so: ${condition}`);
  each("logs", (line) => missingLog(line, subject.logs));
  const { picture } = expect;
  if (picture) check(placeOf(expect, "picture"), () => pictureMismatch(picture, subject));
}
