// What the builder links but scripts do not name. A `$` export is for generated code. Any other is linked, for the
// sake of its module's event handlers, when a script or the manifest has that word: a hook, say.

export { $blame, $thrown } from "./core/blame.ts";
export { $frame } from "./core/frame.ts";
export { $onScene } from "./core/scene-change.ts";
export { $scripts } from "./core/scripts.ts";
export { $first } from "./core/shared-variables.ts";
export { defined as cameraFollowTarget } from "./effects/camera-target.ts";
export { Draw } from "./graphics/draw-hook.ts";
export { $patchMath } from "./maths/math.ts";
export {
  onContact as FilterContact,
  onContact as OnCollision,
  onContact as OnCollisionExit,
  onContact as OnCrush,
  onContact as OnTrigger,
  onContact as OnTriggerExit,
} from "./physics/contacts.ts";
export * from "./standard/index.ts";
export { $studio } from "./studio.ts";
export { $task } from "./time/task.ts";
export { onClick as OnClick } from "./ui/click.ts";
export { Layout } from "./ui/layout.ts";
