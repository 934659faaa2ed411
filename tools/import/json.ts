// Reads an editor's JSON file, checking each field so that a fault names its place.
import { checkLimit } from "./limits.ts";
import type { Property } from "./model.ts";
import { quote, refuse } from "./refuse.ts";

/** Larger than any real coordinate or count, and small enough that sums of them stay exact. */
const LARGEST_NUMBER = 2 ** 32;

export function parseJson(text: string, path: string): Fields {
  if (text.trim() === "") refuse(path, "the file is empty");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const place = position ? `${path}:${text.slice(0, Number(position)).split("\n").length}` : path;
    refuse(place, `this is not valid JSON (${message.replace(/( in JSON)? at position.*/s, "").replace(/\s+/g, " ")})`);
  }
  return new Fields(value, path);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A record from an editor's file. Each field is checked as it is read; one with no fallback is required. */
export class Fields {
  readonly values: Record<string, unknown>;

  constructor(
    value: unknown,
    readonly place: string,
  ) {
    this.values = isRecord(value) ? value : refuse(place, "expected a record of the form { ... }");
  }

  /** The same record under another name in messages. */
  at(place: string): Fields {
    return new Fields(this.values, place);
  }

  get(key: string): unknown {
    return (Object.hasOwn(this.values, key) ? this.values[key] : undefined) ?? undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  /** Text is accepted, as XML has nothing else. */
  number(key: string, fallback?: number): number {
    const value = this.get(key) ?? fallback;
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    return typeof number === "number" && Math.abs(number) <= LARGEST_NUMBER ? number : this.expected(key, "a number");
  }

  integer(key: string, fallback?: number): number {
    const value = this.number(key, fallback);
    return Number.isInteger(value) ? value : this.expected(key, "a whole number");
  }

  count(key: string, fallback?: number): number {
    const value = this.integer(key, fallback);
    return value >= 0 ? value : this.expected(key, "0 or more");
  }

  size(key: string, fallback?: number): number {
    const value = this.integer(key, fallback);
    return value >= 1 ? value : this.expected(key, "1 or more");
  }

  flag(key: string, fallback = false): boolean {
    const value = this.get(key) ?? fallback;
    const word = typeof value === "object" ? "" : String(value).trim().toLowerCase();
    if (!["true", "1", "false", "0"].includes(word)) this.expected(key, "true or false");
    return word === "true" || word === "1";
  }

  text(key: string, fallback?: string): string {
    const value = this.get(key) ?? fallback;
    return typeof value === "string" || typeof value === "number" ? String(value) : this.expected(key, "text");
  }

  list(key: string, fallback?: unknown[]): unknown[] {
    const value = this.get(key) ?? fallback;
    return Array.isArray(value) ? value : this.expected(key, "a list");
  }

  record(key: string, fallback?: object): Fields {
    const value = this.get(key) ?? fallback;
    return isRecord(value) ? new Fields(value, this.place) : this.expected(key, "a record of the form { ... }");
  }

  records(key: string, fallback?: unknown[]): Fields[] {
    return this.list(key, fallback).map((item) =>
      isRecord(item) ? new Fields(item, this.place) : this.expected(key, "a list of records"),
    );
  }

  expected(key: string, what: string): never {
    if (!this.has(key)) refuse(this.place, `"${key}" is missing`);
    const value = this.get(key);
    const found = typeof value === "object" ? "" : `, not ${quote(value)}`;
    return refuse(this.place, `"${key}" should be ${what}${found}`);
  }
}

/** Parsed JSON as a property, once it is known not to nest without end. */
export function plainValue(value: unknown, place: string, depth = 0): Property {
  checkLimit(place, depth, "nesting", "levels of properties");
  if (typeof value === "object" && value) for (const part of Object.values(value)) plainValue(part, place, depth + 1);
  return (value ?? null) as Property;
}
