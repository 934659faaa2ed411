// The queries that the `platformer` behaviour makes: whether its object is on a ladder, or on a one-way platform.

import { PIXEL } from "../../../abi/generated/kernel";
import { bitsArgument, objectArgument, returnFlag, textArgument } from "../../core/arguments";
import { entityAt } from "../../core/objects";
import { findString } from "../../core/strings";
import { tileOf } from "../../map/cells";
import { bodyAt, has, Is } from "../bodies/body";
import { TOLERANCE } from "../bodies/world";
import { ContactKind } from "../collision/filter";
import { beginScan, nextPiece } from "../collision/scan";

/** Whether there is a solid just under its feet: a one-way one, or else an ordinary one. */
function standsOn(slot: i32, oneWay: bool): bool {
  const body = bodyAt(slot);
  const piece = beginScan(
    slot,
    ContactKind.solid,
    body.left + TOLERANCE,
    body.bottom,
    body.right - TOLERANCE,
    body.bottom + 2 * TOLERANCE,
  );
  while (nextPiece(piece)) if (piece.oneWay == oneWay) return true;
  return false;
}

/** Whether the upright line through its middle meets a ladder. Going down, one under its feet counts too. */
function meetsLadder(slot: i32, tag: i32, direction: i32): bool {
  const body = bodyAt(slot);
  const middle = body.left + ((body.right - body.left) >> 1);
  const bottom = body.bottom + (direction > 0 ? PIXEL : 0);
  const piece = beginScan(
    slot,
    ContactKind.solid | ContactKind.trigger | ContactKind.passing,
    middle,
    body.top,
    middle + 1,
    bottom,
  );
  while (nextPiece(piece)) if ((piece.tile ? tileOf(piece.tile).tag : entityAt(piece.slot).tag) == tag) return true;
  return false;
}

export function isOnLadder(): void {
  const slot = objectArgument(0);
  const tag = findString(textArgument(1));
  const direction = bitsArgument(2);
  const atFoot = direction > 0 && has(slot, Is.grounded) && standsOn(slot, false) && !standsOn(slot, true);
  returnFlag(has(slot, Is.tangible) && tag > 0 && !atFoot && meetsLadder(slot, tag, direction));
}

export function isOnOneWay(): void {
  const slot = objectArgument(0);
  returnFlag(has(slot, Is.tangible) && has(slot, Is.grounded) && standsOn(slot, true));
}
