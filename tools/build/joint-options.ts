// Which options of a joint do nothing for its type, in cart.yaml and in scripts alike.

const SPRING_KEYS = ["axis", "frequency", "damping"];
const TURNING_KEYS = ["minAngle", "maxAngle", "motorSpeed", "motorTorque", ...SPRING_KEYS];
const ROD_KEYS = ["distance", "minDistance", "maxDistance", "anchorA", "anchorB"];
/** A weld may name a point, though any would hold alike. */
const UNUSED_KEYS = new Map([
  ["hinge", [...ROD_KEYS, ...SPRING_KEYS]],
  ["weld", [...ROD_KEYS, ...TURNING_KEYS]],
  ["wheel", ROD_KEYS],
]);

/** What to say if the option does nothing for a joint of that type. A rod or a rope has no type. */
export function unusedJointOption(type: string | undefined, key: string): string | undefined {
  if (!type) {
    const needsType = key === "at" || TURNING_KEYS.includes(key);
    return needsType ? `"${key}" is not for a rod or a rope. Give this joint a type.` : undefined;
  }
  const advice = key.startsWith("anchor") ? ' Give the point in the world as "at".' : "";
  return UNUSED_KEYS.get(type)?.includes(key) ? `"${key}" does nothing for a ${type}.${advice}` : undefined;
}
