// Runs one frame, phase by phase. The kernel never calls the VM. Instead the API calls `nextEvent` in a loop, and runs
// the hook that each event asks for. A phase is run again and again until it produces no more events.

import { GameEvent, Hook, Phase } from "../abi/generated/kernel";
import { stepAudio } from "./audio/mixer";
import { exchange, reserveRecord } from "./base/memory";
import { failed } from "./base/message";
import { skipFrame, tick } from "./core/clock";
import { emit } from "./core/events";
import { placeAllChildren } from "./core/hierarchy";
import { holdPresses, publishInput, readInput } from "./core/input";
import { nextStart } from "./core/startup";
import { moveCamera, nextEffect } from "./effects/index";
import { stepAnimations } from "./graphics/animation";
import { beginPicture, finishPicture, nextDrawHook } from "./graphics/index";
import { nextDestruction } from "./lifecycle";
import { beginPhysicsStep, nextPhysicsEvent } from "./physics/step";
import { nextSceneChange } from "./scene-loading";
import { nextUiInput, nextUiLayout } from "./ui/index";

@unmanaged
class Progress {
  /** Whether the phase's one-off work is done. */
  entered: bool;
}

let progress = changetype<Progress>(0);

export function layoutFrame(): void {
  progress = reserveRecord<Progress>();
}

/** Returns true if the phase produced an event. It is then run again, with `entering` false. */
function advance(phase: Phase, entering: bool): bool {
  switch (phase) {
    case Phase.begin:
      tick();
      readInput();
      beginPicture();
      return false;
    case Phase.scene:
      return nextSceneChange();
    case Phase.ui:
      return nextUiInput();
    case Phase.input:
      return entering && publishInput() && emit(GameEvent.input);
    case Phase.timers:
      return entering && emit(GameEvent.timers);
    case Phase.update:
      return entering && emit(GameEvent.hook, Hook.Update);
    case Phase.effects:
      return nextEffect();
    case Phase.physics:
      if (entering) {
        placeAllChildren(false);
        beginPhysicsStep();
      }
      return nextPhysicsEvent();
    case Phase.lateUpdate:
      return entering && emit(GameEvent.hook, Hook.LateUpdate);
    case Phase.camera:
      placeAllChildren(false);
      moveCamera();
      stepAnimations();
      return false;
    case Phase.destruction:
      return nextDestruction(false);
    case Phase.layout:
      return nextUiLayout();
    case Phase.draw:
      return nextDrawHook();
  }
  finishPicture();
  stepAudio();
  return false;
}

/** An object spawned in the middle of a frame starts before it first moves or is drawn. */
function startsComeBefore(phase: Phase): bool {
  return phase > Phase.timers && phase < Phase.end;
}

export function nextEvent(): void {
  let phase = exchange.phase;
  if (phase == Phase.begin && skipFrame()) {
    holdPresses();
    stepAudio();
    emit(GameEvent.done);
    return;
  }
  let entering = !progress.entered;
  while (!failed() && !(entering && startsComeBefore(phase) && nextStart())) {
    entering = !inline.always(advance(phase, entering));
    if (!entering) break;
    phase = phase == Phase.end ? Phase.begin : phase + 1;
    exchange.phase = phase;
    if (phase != Phase.begin) continue;
    emit(GameEvent.done);
    break;
  }
  progress.entered = !entering;
}
