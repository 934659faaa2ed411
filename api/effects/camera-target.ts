// The global `cameraFollowTarget`. It is an accessor, so that a script can either call it or assign an object to it.
import { follow } from "./camera.ts";

/** `cameraFollowTarget(obj, options)` and `cameraFollowTarget = obj` are both the same as `camera.follow`. */
// biome-ignore lint/suspicious/noExplicitAny: no one type is both called and assigned an object
export declare let cameraFollowTarget: any;

export const defined = Object.defineProperty(globalThis, "cameraFollowTarget", { get: () => follow, set: follow });
