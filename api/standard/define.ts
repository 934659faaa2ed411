// This folder makes JavaScript's own library the same on every host. docs/engines.md says which engine needs what, and
// tools/build/scripts/standard-library.ts which carts get it.

/** Sets these members as a built-in has them: not enumerable. */
export function replace(owner: object, members: object): void {
  for (const name in members)
    Object.defineProperty(owner, name, { value: members[name as never], writable: true, configurable: true });
}

/** The same, on an engine that lacks them. On any other they are garbage at once, and cost no heap. */
export function supply(owner: object, members: object): void {
  for (const name in members) if (!(name in owner)) replace(owner, { [name]: members[name as never] });
}
