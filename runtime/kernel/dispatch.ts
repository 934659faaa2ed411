// Sends a script's call to the topic that owns it. Each topic has its own range of call numbers.
import { TOPIC_STRIDE, TopicId } from "../abi/generated/kernel";
import * as audio from "./audio/index";
import { coreCall } from "./calls";
import * as math from "./core/math-calls";
import * as pins from "./core/pins";
import * as effects from "./effects/index";
import * as graphics from "./graphics/index";
import * as map from "./map/index";
import * as physics from "./physics/index";
import { pickCall } from "./render/pick";
import * as ui from "./ui/index";

/** Returns whether any topic knows the call. */
export function dispatch(op: i32): bool {
  switch (u32(op) / TOPIC_STRIDE) {
    case TopicId.core:
      return coreCall(op);
    case TopicId.physics:
      return physics.call(op);
    case TopicId.graphics:
      return graphics.call(op) || pickCall(op);
    case TopicId.map:
      return map.call(op);
    case TopicId.effects:
      return effects.call(op);
    case TopicId.audio:
      return audio.call(op);
    case TopicId.math:
      return math.call(op);
    case TopicId.ui:
      return ui.call(op);
    case TopicId.pins:
      return pins.call(op);
  }
  return false;
}
