// The API's exports that scripts never call. Those that start with `$` are used by the code that the builder generates.
// Each of the others is named after a word, such as the hook `OnClick`: if a script or the manifest contains that word,
// the builder links the export, so that its module loads and installs its event handlers.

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
