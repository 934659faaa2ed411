// The physics topic. Most bodies never turn, and never move into each other: first the speeds of those that rest together
// are solved; then each is moved in turn by shape casts, which stop it at whatever is in its way. Dynamic bodies turn, and
// have a solver of their own, in solver/. step.ts has the order of a step. This file keeps the bodies up to date as
// scenes, objects and properties change.

import { Prop } from "../../abi/generated/kernel";
import { WORLD_EDGE } from "../base/math/fixed";
import { clearWords } from "../base/memory";
import { entityAt, extensionAt, liveObjects, nodeAt } from "../core/objects";
import { currentScene } from "../core/scene";
import { POOLED } from "../core/strings";
import { Body, bodyAt, has, Is, layoutBodies } from "./bodies/body";
import { clearDynamicBody, hasDynamicBodies, layoutDynamicBodies } from "./bodies/dynamic-body";
import { layoutJoints } from "./bodies/joint";
import { forgetOutlines, layoutOutlines } from "./bodies/outline";
import { layoutWorld, world } from "./bodies/world";
import { layoutGrid, layoutNearby } from "./collision/broad-phase";
import { layoutContacts, releaseContacts } from "./collision/contacts";
import { layoutManifold } from "./collision/manifold";
import { layoutScan } from "./collision/scan";
import { layoutShapes } from "./collision/shape";
import { layoutCasts } from "./collision/shape-cast";
import { rebuildBody } from "./dynamics/activation";
import { checkShape, configureBody, placeBody, reshape, sizeByShape, updateMass } from "./dynamics/body-setup";
import { readAngularVelocity } from "./dynamics/mass";
import { disturbAll, layoutWaking, wake, wakeAround } from "./dynamics/sleeping";
import { layoutTether } from "./joints/distance-joint";
import { keepAboveOneWay } from "./motion/depenetration";
import { layoutMoves } from "./motion/move";
import { addSceneJoint } from "./script/joint-calls";
import { layoutQueries } from "./script/queries";
import { warnOfStaticSpeed, warnOfStaticSpin } from "./script/row-sync";
import { layoutSolver } from "./solver/index";
import { layoutMembers } from "./solver/islands";
import { forgetRemoved } from "./step";

export { check } from "./check";
export { call } from "./script/calls";

export function layoutSlots(): void {
  layoutBodies();
  layoutWaking();
  layoutMoves();
  layoutQueries();
  layoutNearby();
  layoutDynamicBodies();
  layoutMembers();
}

export function layout(): void {
  layoutWorld();
  layoutGrid();
  layoutOutlines();
  layoutShapes();
  layoutManifold();
  layoutScan();
  layoutContacts();
  layoutCasts();
  layoutJoints();
  layoutTether();
  layoutSolver();
}

export function sceneBegan(): void {
  const bounds = currentScene().bounds;
  const walled = bounds.object != 0;
  forgetRemoved();
  releaseContacts();
  world.bounds = 0;
  world.left = walled ? bounds.left : -WORLD_EDGE;
  world.top = walled ? bounds.top : -WORLD_EDGE;
  world.right = walled ? bounds.right : WORLD_EDGE;
  world.bottom = walled ? bounds.bottom : WORLD_EDGE;
  disturbAll();
}

/** The object made from one of the scene's templates, or 0 if one that has persisted took its place. */
function sceneObject(index: i32): i32 {
  const template = currentScene().objects(index);
  const expected = liveObjects.length - currentScene().objectsCount + index;
  if (expected >= 0 && nodeAt(liveObjects.at(expected)).template == template) return liveObjects.at(expected);
  for (let i = 0; i < liveObjects.length; i++) {
    const slot = liveObjects.at(i);
    const hasPersisted = template.entity.persistent && entityAt(slot).name == template.entity.name;
    if (hasPersisted || nodeAt(slot).template == template) return slot;
  }
  return 0;
}

export function sceneLoaded(): void {
  const scene = currentScene();
  if (scene.bounds.object) world.bounds = sceneObject(scene.bounds.object - 1);
  for (let i = 0; i < scene.jointsCount; i++) {
    const joint = scene.joints(i);
    const a = sceneObject(joint.a);
    const b = sceneObject(joint.b);
    if (a && b) addSceneJoint(joint, a, b);
  }
}

export function objectAdded(slot: i32): void {
  forgetRemoved();
  const body = bodyAt(slot);
  const listed = body.flags & Is.awake;
  clearWords(changetype<usize>(body), i32(offsetof<Body>()));
  body.flags = listed;
  if (hasDynamicBodies()) clearDynamicBody(slot);
  if (!checkShape(slot)) return;
  sizeByShape(slot);
  updateMass(slot);
  configureBody(slot);
  warnOfStaticSpeed(slot);
  warnOfStaticSpin(slot);
}

export function objectTeleported(slot: i32): void {
  bodyAt(slot).ground = 0;
  bodyAt(slot).flags &= ~(Is.grounded | Is.crushed);
  placeBody(slot);
}

export function objectRemoved(slot: i32): void {
  bodyAt(slot).flags |= Is.stale;
  world.hasStaleSlots = true;
  if (slot == world.bounds) world.bounds = 0;
}

function changesKind(id: Prop): bool {
  return id == Prop.isStatic || id == Prop.collision || id == Prop.trigger || id == Prop.body;
}

function changesFiltering(id: Prop): bool {
  return id == Prop.oneWay || id == Prop.passThrough || id == Prop.collisionLayer || id == Prop.collisionMask;
}

function changeShape(slot: i32): void {
  const body = bodyAt(slot);
  const bottom = body.bottom;
  rebuildBody(slot);
  keepAboveOneWay(body.root, min<i64>(i64(body.bottom) - bottom, body.bottom - body.top));
}

function changesMass(id: Prop): bool {
  return id == Prop.mass || id == Prop.image || id == Prop.inertia || id == Prop.angularDamping;
}

export function propertyChanged(slot: i32, id: Prop, isAuto: bool): void {
  const entity = entityAt(slot);
  if (id == Prop.mass) entity.autoMass = isAuto;
  if (id == Prop.shape && entity.shape & POOLED) forgetOutlines();
  // One that is being spawned is checked when it is added, by when it has its name.
  if (!nodeAt(slot).settled || (id == Prop.shape && !checkShape(slot))) return;
  if (id == Prop.mass || id == Prop.image) updateMass(slot);
  if (has(slot, Is.dynamic) && changesMass(id)) reshape(bodyAt(slot).root);
  if (id == Prop.angularVelocity && has(slot, Is.dynamic)) {
    readAngularVelocity(slot);
    warnOfStaticSpin(slot);
    if (extensionAt(slot).angularVelocity) wake(slot);
  }
  if (id == Prop.shape) changeShape(slot);
  else if (changesKind(id) || changesFiltering(id) || id == Prop.gravityScale) rebuildBody(slot);
  else if (id == Prop.dropThrough || id == Prop.friction || id == Prop.maxSlope) {
    wake(slot);
    wakeAround(slot);
  }
}
