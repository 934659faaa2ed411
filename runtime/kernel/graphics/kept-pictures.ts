// `drawKept`: lists of draw commands that are kept from frame to frame, so that a script need not issue them again.
// Each frame begins by copying them to the start of the command buffer, where they belong to no object until a script
// shows them. A picture that a frame does not show is forgotten.

import { Feature, MAX_KEPT_PICTURES } from "../../abi/generated/kernel";
import { hasFeature } from "../base/features";
import { reserveRecord } from "../base/memory";
import { failed } from "../base/message";
import { hashText } from "../base/text";
import { isGiven, returnFlag, textArgument } from "../core/arguments";
import { canCopyCommands, commandAfter, copyCommands, lastCommand, showCommands, takeCommands } from "./commands";
import { drawingObject } from "./draw-calls";

const enum State {
  waiting,
  recording,
  shown,
  stale,
}

@unmanaged
class Picture {
  owner: u16;
  state: u16;
  /** A hash of it. */
  name: i32;
  /** Its commands, or 0 if it has none. While it is recorded, `last` is the owner's command before them. */
  first: i32;
  last: i32;
}

/** The pictures follow it, in the order of their commands. */
@unmanaged
class Pictures {
  count: i32;
  isRecording: bool;
}

let pictures = changetype<Pictures>(0);
let capacity = 0;

export function layoutKeptPictures(): void {
  capacity = hasFeature(Feature.drawKept) ? MAX_KEPT_PICTURES : 0;
  pictures = reserveRecord<Pictures>(capacity * i32(offsetof<Picture>()));
}

function pictureAt(index: i32): Picture {
  return changetype<Picture>(changetype<usize>(pictures) + 8 + index * offsetof<Picture>());
}

function findPicture(owner: i32, name: i32): Picture | null {
  for (let i = 0; i < pictures.count; i++) {
    const picture = pictureAt(i);
    if (picture.owner == owner && picture.name == name && picture.state != State.stale) return picture;
  }
  return null;
}

/** Call it just after the buffer is cleared. Unless the last frame's commands `remain` in it, all are forgotten. */
export function carryKeptPictures(remain: bool): void {
  const count = remain ? pictures.count : 0;
  pictures.count = 0;
  pictures.isRecording = false;
  for (let i = 0; i < count; i++) {
    const old = pictureAt(i);
    if (old.state != State.shown) continue;
    copyCommands(old.first, old.last);
    const picture = pictureAt(pictures.count++);
    picture.owner = old.owner;
    picture.name = old.name;
    picture.state = u16(State.waiting);
    picture.last = lastCommand(0);
    picture.first = takeCommands(0);
  }
}

/**
 * Shows the picture if it is kept. Otherwise the script must draw it, and the result is true if that is being recorded
 * and false if it cannot be: within another picture, for the second time in a frame, or when too many are kept.
 */
export function beginKeptCall(): void {
  const name = textArgument(0);
  if (failed()) return;
  const owner = drawingObject();
  const kept = findPicture(owner, hashText(name));
  if (pictures.isRecording || (kept ? kept.state != State.waiting : pictures.count == capacity)) {
    returnFlag(false);
  } else if (kept) {
    kept.state = u16(State.shown);
    showCommands(owner, kept.first, kept.last);
  } else {
    const picture = pictureAt(pictures.count++);
    picture.owner = u16(owner);
    picture.name = hashText(name);
    picture.state = u16(State.recording);
    picture.last = lastCommand(owner);
    pictures.isRecording = true;
    returnFlag(true);
  }
}

export function endKeptCall(): void {
  if (!pictures.isRecording) return;
  pictures.isRecording = false;
  const picture = pictureAt(pictures.count - 1);
  if (picture.state != State.recording) return;
  picture.first = commandAfter(picture.owner, picture.last);
  picture.state = u16(canCopyCommands(picture.first) ? State.shown : State.stale);
  picture.last = lastCommand(picture.owner);
}

export function forgetKeptPictures(owner: i32): void {
  for (let i = 0; i < pictures.count; i++) if (pictureAt(i).owner == owner) pictureAt(i).state = u16(State.stale);
}

/** Forgets the pictures of a name, whichever objects drew them, or all pictures. */
export function redrawCall(): void {
  const name = isGiven(0) ? textArgument(0) : 0;
  if (failed()) return;
  const hash = name ? hashText(name) : 0;
  for (let i = 0; i < pictures.count; i++)
    if (!name || pictureAt(i).name == hash) pictureAt(i).state = u16(State.stale);
}
