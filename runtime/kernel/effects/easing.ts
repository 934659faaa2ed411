// Easing curves for tweens. Each is defined in its ease-in form, and the ease-out and ease-in-out forms are derived
// from that.
import { DEGREE, EasingCurve, EasingInfo, EasingMode, Message, TWEEN_SHIFT } from "../../abi/generated/kernel";
import { cosine, ONE } from "../base/math/fixed";
import { rom } from "../base/memory";
import { message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";
import { isGiven, textArgument } from "../core/arguments";

export const WHOLE = 1 << TWEEN_SHIFT;

/** Makes `back` overshoot by a tenth. */
const OVERSHOOT = i32(1.70158 * WHOLE);

function times(a: i32, b: i32): i32 {
  return i32((i64(a) * b) >> TWEEN_SHIFT);
}

/** The cosine of `t` times so many degrees. */
function wave(t: i32, degrees: i32): i32 {
  return cosine(times(t, degrees * DEGREE)) * (WHOLE / ONE);
}

/** A ball that drops, then bounces three times, each to a quarter of the height before. Time is in elevenths. */
function bounceOut(t: i32): i32 {
  const time = t * 11;
  let peak = 0;
  let height = WHOLE;
  for (let half = 4 * WHOLE; time > peak + half; half >>= 1) {
    peak += half + (half >> 1);
    height >>= 2;
  }
  const fromPeak = (time - peak) >> 2;
  return WHOLE - height + times(fromPeak, fromPeak);
}

function easeIn(curve: EasingCurve, t: i32): i32 {
  const square = times(t, t);
  switch (curve) {
    case EasingCurve.quad:
      return square;
    case EasingCurve.cubic:
      return times(square, t);
    case EasingCurve.quart:
      return times(square, square);
    case EasingCurve.sine:
      return WHOLE - wave(t, 90);
    case EasingCurve.back:
      return times(square, t + times(OVERSHOOT, t - WHOLE));
    case EasingCurve.elastic: {
      const fourth = times(square, square);
      return times(times(fourth, square), wave(WHOLE - t, 1170));
    }
    case EasingCurve.bounce:
      return WHOLE - bounceOut(WHOLE - t);
  }
  return t;
}

/** `t` runs from 0 to `WHOLE`, and so does the result, but for overshoot. */
export function ease(easing: EasingInfo, t: i32): i32 {
  if (t == 0 || t == WHOLE) return t;
  if (easing.mode == EasingMode.easeIn) return easeIn(easing.curve, t);
  if (easing.mode == EasingMode.easeOut) return WHOLE - easeIn(easing.curve, WHOLE - t);
  return t < WHOLE / 2 ? easeIn(easing.curve, t << 1) >> 1 : WHOLE - (easeIn(easing.curve, (WHOLE - t) << 1) >> 1);
}

/** An index in the ROM's easings; linear if the argument is not given. */
export function easingArgument(index: i32): i32 {
  if (!isGiven(index)) return 0;
  const name = textArgument(index);
  for (let i = 0; i < rom.easingsCount; i++) if (compareText(name, rom.easings(i).name) == 0) return i;
  beginSpelling(name);
  for (let i = 0; i < rom.easingsCount; i++) offerName(rom.easings(i).name);
  message(Message.unknownEasing).text(name).suggest().fail();
  return 0;
}
