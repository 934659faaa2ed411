export * from "./iterators.ts";
export * from "./others.ts";
export * from "./sets.ts";
export * from "./shared-memory.ts";
