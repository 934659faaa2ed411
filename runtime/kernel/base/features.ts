// The features that the open cart lists. A topic makes its tables, and does its work, only for a cart that has its
// feature.
import { FEATURE_COUNT, Feature, PropertyInfo } from "../../abi/generated/kernel";
import { cart, rom } from "./memory";
import { compareText } from "./text";

let listed: u64 = 0;
let someProperty = false;

function findFeature(name: usize): i32 {
  for (let id = 0; id < FEATURE_COUNT; id++) if (compareText(name, rom.featureNames(id).bytes) == 0) return id;
  return -1;
}

/** The name of the first feature of the cart that this kernel lacks, or 0. */
export function findMissingFeature(): usize {
  for (let i = 0; i < cart.featuresCount; i++)
    if (findFeature(cart.features(i).bytes) < 0) return cart.features(i).bytes;
  return 0;
}

export function readFeatures(): void {
  listed = 0;
  for (let i = 0; i < cart.featuresCount; i++) listed |= u64(1) << findFeature(cart.features(i).bytes);
  someProperty = false;
  for (let id = 0; id < rom.propertiesCount; id++) {
    if (rom.properties(id).isLater && hasProperty(rom.properties(id))) someProperty = true;
  }
}

export function hasFeature(feature: Feature): bool {
  return ((listed >> feature) & 1) != 0;
}

export function hasProperty(info: PropertyInfo): bool {
  return !info.isLater || hasFeature(info.feature);
}

export function hasLaterProperties(): bool {
  return someProperty;
}
