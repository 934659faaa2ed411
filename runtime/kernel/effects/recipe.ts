// A recipe holds the options of one `emitParticles` call. The API passes the options one call at a time, and they are
// collected in `draft`.
import { Message, PARTICLE_NUMBER_COUNT, ParticleOption } from "../../abi/generated/kernel";
import { exchange, reserve, rom } from "../base/memory";
import { message, Writer } from "../base/message";
import { WHITE } from "../base/paint";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";
import { argument, failRange, flagArgument, isGiven, OUT_OF_RANGE, scaledValue, textArgument } from "../core/arguments";
import { findImage, unknownImage } from "../core/assets";
import { failColor, NO_COLOR, paintOf } from "../core/color";
import { randomBetween } from "../core/effect-random";
import { findString } from "../core/strings";

const MAX_COLORS = 8;

/** Followed by the two ends of each number, and then the colours. */
@unmanaged
export class Recipe {
  colorCount: i32;
  /** Or `NO_COLOR`. */
  endPaint: i32;
  /** 1 + an index in the cart's images, or 0. */
  image: u16;
  fades: bool;
  fixed: bool;

  static size(): i32 {
    return i32(offsetof<Recipe>()) + PARTICLE_NUMBER_COUNT * 8 + MAX_COLORS * 4;
  }

  private word(index: i32): usize {
    return changetype<usize>(this) + offsetof<Recipe>() + (index << 2);
  }

  setRange(option: ParticleOption, low: i32, high: i32): void {
    store<i32>(this.word(option << 1), low);
    store<i32>(this.word(option << 1), high, 4);
  }

  addColor(paint: i32): void {
    store<i32>(this.word(PARTICLE_NUMBER_COUNT * 2 + this.colorCount++), paint);
  }

  /** Negative for an option that has no default and was not given. */
  pick(option: ParticleOption): i32 {
    return randomBetween(load<i32>(this.word(option << 1)), load<i32>(this.word(option << 1), 4));
  }

  pickColor(): i32 {
    if (!this.colorCount) return WHITE;
    return load<i32>(this.word(PARTICLE_NUMBER_COUNT * 2 + randomBetween(0, this.colorCount - 1)));
  }
}

export let draft = changetype<Recipe>(0);

export function layoutRecipe(): void {
  draft = changetype<Recipe>(reserve(Recipe.size()));
}

export function clearDraft(): void {
  for (let option = 0; option < PARTICLE_NUMBER_COUNT; option++) {
    draft.setRange(option, rom.particleOptions(option).low, rom.particleOptions(option).high);
  }
  draft.colorCount = 0;
  draft.endPaint = NO_COLOR;
  draft.image = 0;
  draft.fades = false;
  draft.fixed = false;
}

function about(option: ParticleOption): Writer {
  return message(Message.particleOption).text(rom.particleOptions(option).name);
}

function numberAt(option: ParticleOption, index: i32): i32 {
  const info = rom.particleOptions(option);
  const value = scaledValue(argument(index), info.scale, info.min, info.max);
  if (value != OUT_OF_RANGE) return value;
  failRange(about(option), argument(index), info.scale, info.min, info.max);
  return 0;
}

function paintAt(option: ParticleOption, index: i32): i32 {
  const value = argument(index);
  const paint = paintOf(value);
  if (paint == NO_COLOR) failColor(about(option), value);
  return paint == NO_COLOR ? WHITE : paint;
}

function imageNamed(name: usize): i32 {
  const image = findImage(findString(name));
  if (!image) unknownImage(name).fail();
  return image;
}

function findOption(name: usize): i32 {
  for (let i = 0; i < rom.particleOptionsCount; i++) if (compareText(name, rom.particleOptions(i).name) == 0) return i;
  beginSpelling(name);
  for (let i = 0; i < rom.particleOptionsCount; i++) offerName(rom.particleOptions(i).name);
  message(Message.unknownParticleOption).text(name).suggest().warn();
  return -1;
}

/** Its argument says whether the script gave a set of options at all. */
export function beginDraft(): void {
  clearDraft();
  if (!flagArgument(0)) message(Message.needsParticleOptions).fail();
}

/** Its arguments are the option's name and its values. */
export function setOption(): void {
  const option = findOption(textArgument(0));
  // A position that is missing is a slip, but any other option may be left undefined.
  if (option < 0 || (option > ParticleOption.y && !isGiven(1))) return;
  if (option < PARTICLE_NUMBER_COUNT) draft.setRange(option, numberAt(option, 1), numberAt(option, isGiven(2) ? 2 : 1));
  else if (option == ParticleOption.endColor) draft.endPaint = paintAt(option, 1);
  else if (option == ParticleOption.image) draft.image = u16(imageNamed(textArgument(1)));
  else if (option == ParticleOption.fade) draft.fades = flagArgument(1);
  else if (option == ParticleOption.fixed) draft.fixed = flagArgument(1);
  else if (option == ParticleOption.color) {
    if (exchange.argumentCount > MAX_COLORS + 1)
      about(option).add(Message.tooManyParticleColors).integer(MAX_COLORS).fail();
    for (let i = 1; i < exchange.argumentCount && draft.colorCount < MAX_COLORS; i++)
      draft.addColor(paintAt(option, i));
  }
}
