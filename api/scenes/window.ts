/** Shared by all scripts. What is put here outlives a change of scene. */
// biome-ignore lint/suspicious/noExplicitAny: it holds whatever scripts put there
export const window: Record<string, any> = globalThis;
