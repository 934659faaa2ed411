// A scene's walls, joints and solver settings, and the checks on objects' shapes.

import type { Values } from "../../../../runtime/abi/encode.ts";
import { toUnits } from "../../../../runtime/abi/scaling.ts";
import type { Bounds } from "../../../../runtime/abi/topics/physics.ts";
import { MAX_PIXELS, PIXEL, SPEED, UNIT } from "../../../../runtime/abi/units.ts";
import { placeOf } from "../../../yaml/yaml-file.ts";
import type { Build, BuiltScene, CartPart, EntityValues, FlatObject } from "../../part.ts";
import { addStandIn, topLevelIndex } from "../scene-objects.ts";
import { makeDynamic } from "./dynamic.ts";
import { jointsOf } from "./joints.ts";
import { faultOfShape, shapeSchema } from "./shapes.ts";

const SOLVER_DEFAULTS = { iterations: 8, slop: 0.01, bias: 0.5, restSpeed: 20 };

export function part(build: Build): CartPart {
  const { diagnostics } = build;
  const wallNames = new Map<BuiltScene, string>();
  const rows = new Map<FlatObject, EntityValues>();

  /** X, y, w and h in `PIXEL` units. */
  function areaOf({ spec, objects }: BuiltScene): number[] {
    if (Array.isArray(spec.bounds)) return spec.bounds.map((pixels) => toUnits(pixels, PIXEL));
    const map = spec.bounds === "map" && spec.map && objects.findLast((object) => object.spec.tag === "map");
    const row = map && rows.get(map);
    if (row) return [row.x, row.y, row.w, row.h].map(Number);
    if (spec.bounds === "map" && !spec.map) diagnostics.error(placeOf(spec, "bounds"), "this scene has no map.");
    return [0, 0, build.screen.width * PIXEL, build.screen.height * PIXEL];
  }

  function boundsOf(scene: BuiltScene): Values<typeof Bounds> {
    const index = topLevelIndex(scene, wallNames.get(scene));
    if (index < 0) return {};
    const [x, y, w, h] = areaOf(scene);
    const edge = MAX_PIXELS * PIXEL;
    Object.assign(rows.get(scene.objects[index]) ?? {}, { x, y, w, h, collisionLayer: -1 });
    return { object: index + 1, left: x, top: y, right: Math.min(x + w, edge), bottom: Math.min(y + h, edge) };
  }

  return {
    prepareScene(scene) {
      if (scene.spec.bounds && scene.spec.bounds !== "none") wallNames.set(scene, addStandIn(scene, "bounds"));
    },

    object(object, entity) {
      const { spec } = object;
      rows.set(object, entity);
      entity.autoMass = spec.mass === "auto";
      if (spec.body === "dynamic") makeDynamic(object, entity, diagnostics);
      if (Array.isArray(spec.passThrough))
        entity.passThrough = build.string(JSON.stringify(spec.passThrough.map(String)));
      const shape = shapeSchema.safeParse(spec.shape).data;
      const fault = shape && faultOfShape(shape, object.name);
      if (fault) diagnostics.error(placeOf(spec, "shape"), fault);
    },

    scene(scene) {
      const { iterations, slop, bias, restSpeed } = { ...SOLVER_DEFAULTS, ...scene.spec.solver };
      return {
        bounds: boundsOf(scene),
        keepAwake: scene.spec.solver?.sleep === false,
        joints: jointsOf(scene, diagnostics),
        solver: {
          iterations,
          slop: toUnits(slop, PIXEL),
          bias: toUnits(bias, UNIT),
          restSpeed: toUnits(restSpeed, SPEED),
        },
      };
    },
  };
}
