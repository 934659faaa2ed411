import { Call, GameEvent } from "../../runtime/abi/generated/api.ts";
import { events, kernel } from "../core/kernel.ts";

/**
 * Whether a key, a pad's button or an action is held: `keys["ArrowLeft"]`, `keys["d"]`, `keys["pad2.a"]`, `keys.jump`.
 */
export const keys: Record<string, boolean> = Object.create(
  // A name that has been asked for once becomes a plain field, which is as fast as the VM gets.
  new Proxy(
    {},
    {
      get(_none, name) {
        if (typeof name !== "string" || name === "toJSON") return undefined;
        keys[name] = kernel(Call.isKeyPressed, name);
        return keys[name];
      },
    },
  ),
);

events[GameEvent.input] = () => {
  for (const name in keys) keys[name] = kernel(Call.isKeyPressed, name);
};
