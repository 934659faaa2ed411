// Marks an object's row as a dynamic body, and checks the properties that only such a body has. The schema cannot check
// them: `body` may be inherited, and any other object may use the same names for fields of its own.

import { properties } from "../../../../runtime/abi/index.ts";
import type { Range } from "../../../../runtime/abi/property.ts";
import { MAX_DYNAMIC_SIZE } from "../../../../runtime/abi/topics/physics.ts";
import type { Diagnostics } from "../../../support/diagnostics.ts";
import { placeOf } from "../../../yaml/yaml-file.ts";
import { DYNAMIC_KEYS } from "../../object-keys.ts";
import type { EntityValues, FlatObject } from "../../part.ts";

export function makeDynamic({ name, spec }: FlatObject, entity: EntityValues, diagnostics: Diagnostics): void {
  entity.body = 0;
  entity.isDynamic = true;
  for (const key of DYNAMIC_KEYS) {
    const { min, max } = properties[key] as Range;
    const value = spec[key];
    if (value === undefined || (typeof value === "number" && value >= min && value <= max)) continue;
    diagnostics.error(
      placeOf(spec, key),
      `"${key}" must be a number from ${min} to ${max}, not ${JSON.stringify(value)}.`,
    );
    entity[key] = 0;
  }
  for (const key of ["w", "h"] as const) {
    if (Number(spec[key]) > MAX_DYNAMIC_SIZE)
      diagnostics.error(placeOf(spec, key), `"${name}" is dynamic, so "${key}" can be at most ${MAX_DYNAMIC_SIZE}.`);
  }
  if (typeof spec.shape === "object" && spec.shape && "heights" in spec.shape)
    diagnostics.error(placeOf(spec, "shape"), `"${name}" is dynamic, and heights can only be static ground.`);
}
