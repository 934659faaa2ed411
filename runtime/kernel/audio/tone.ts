// The options of a tone, as the ROM lists them. `playTone` passes them one call at a time into `draftTone`, and a
// cart's tones are checked against the same ranges.
import { Message, TONE_SIZE, Tone, Value, ValueKind, Wave } from "../../abi/generated/kernel";
import { within } from "../base/math/fixed";
import { cart, reserve, rom } from "../base/memory";
import { message, templateOf } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";
import { argument, failRange, isGiven, numberOf, OUT_OF_RANGE, scaledValue, textArgument } from "../core/arguments";

export let draftTone = changetype<Tone>(0);

export function layoutTone(): void {
  draftTone = changetype<Tone>(reserve(TONE_SIZE));
}

function optionAddress(tone: Tone, index: i32): usize {
  return changetype<usize>(tone) + index * 4;
}

export function isValidTone(tone: Tone): bool {
  for (let i = 0; i < rom.toneOptionsCount; i++) {
    if (!within(load<i32>(optionAddress(tone, i)), rom.toneOptions(i).min, rom.toneOptions(i).max)) return false;
  }
  return tone.recording <= cart.recordingsCount;
}

export function beginTone(): void {
  for (let i = 0; i < rom.toneOptionsCount; i++) store<i32>(optionAddress(draftTone, i), rom.toneOptions(i).fallback);
  draftTone.wave = Wave.pulse;
}

function setWave(name: usize): void {
  const value = argument(1);
  for (let i = 0; value.kind == ValueKind.text && i < rom.waveNamesCount; i++) {
    if (compareText(value.text, rom.waveNames(i).name) != 0) continue;
    draftTone.wave = i;
    return;
  }
  const writer = message(Message.aboutTone).text(name).add(Message.needsChoice);
  for (let i = 0; i < rom.waveNamesCount; i++) {
    if (i) writer.raw(templateOf(Message.or));
    writer.quoted(rom.waveNames(i).name);
  }
  writer.advance().value(value).fail();
}

/** From here up, a volume was probably meant as a percentage. */
const LIKELY_PERCENT = 10;

/**
 * Clamps a volume to the range 0 to 1 instead of failing, since scripts often compute one from a speed or a distance.
 */
export function clampVolume(value: Value): void {
  const volume = numberOf(value);
  if (!(volume < 0 || volume > 1)) return;
  if (volume >= LIKELY_PERCENT) message(Message.loudVolume).warn();
  value.kind = ValueKind.integer;
  value.integer = i32(volume > 1);
}

export function setToneOption(): void {
  const name = textArgument(0);
  if (!isGiven(1)) return;
  if (compareText(name, templateOf(Message.volumeOption)) == 0) clampVolume(argument(1));
  if (compareText(name, templateOf(Message.waveOption)) == 0) {
    setWave(name);
    return;
  }
  for (let i = 0; i < rom.toneOptionsCount; i++) {
    const option = rom.toneOptions(i);
    if (compareText(name, option.name) != 0) continue;
    const value = scaledValue(argument(1), option.scale, option.min, option.max);
    if (value != OUT_OF_RANGE) store<i32>(optionAddress(draftTone, i), value);
    else failRange(message(Message.aboutTone).text(name), argument(1), option.scale, option.min, option.max);
    return;
  }
  beginSpelling(name);
  offerName(templateOf(Message.waveOption));
  for (let i = 0; i < rom.toneOptionsCount; i++) offerName(rom.toneOptions(i).name);
  message(Message.aboutTone).text(name).add(Message.unknownToneOption).suggest().warn();
}
