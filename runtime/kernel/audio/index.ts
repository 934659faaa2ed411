// The audio topic: the calls that play and stop sounds, and the check of a cart's sounds.
import {
  Call,
  MAX_TRACKS,
  Message,
  NO_MUSIC,
  SAMPLE_RATE,
  Sound,
  TICK_RATE,
  Track,
  UNIT,
} from "../../abi/generated/kernel";
import { within } from "../base/math/fixed";
import { cart } from "../base/memory";
import { failed, message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";
import {
  argument,
  flagArgument,
  isGiven,
  optionalArgument,
  returnFlag,
  scaledArgument,
  textArgument,
} from "../core/arguments";
import { currentScene } from "../core/scene";
import { isValidCompressed, layoutAdpcm } from "./adpcm";
import { catchUp, layoutMixer, mixer } from "./mixer";
import { isPlaying, layoutPlayer, playMusic, playSound, playTone, stop, stopLoopingEffects } from "./player";
import { beginTone, clampVolume, draftTone, isValidTone, layoutTone, setToneOption } from "./tone";
import { FULL, layoutVoices } from "./voice";

export { mix } from "./mixer";

const LONGEST_FADE = 60 * TICK_RATE;

function isValidTrack(track: Track): bool {
  for (let i = 0; i < track.notesCount; i++) if (!track.notes(i).ticks || track.notes(i).volume > 100) return false;
  return isValidTone(track.tone);
}

export function check(): bool {
  for (let i = 0; i < cart.recordingsCount; i++) {
    const recording = cart.recordings(i);
    if (!within(recording.rate, 1, SAMPLE_RATE)) return false;
    if (recording.samplesCount ? recording.samplesCount < 2 : !isValidCompressed(recording)) return false;
  }
  for (let i = 0; i < cart.soundsCount; i++) {
    const sound = cart.sounds(i);
    if (sound.tracksCount > MAX_TRACKS) return false;
    for (let track = 0; track < sound.tracksCount; track++) if (!isValidTrack(sound.tracks(track))) return false;
  }
  for (let i = 0; i < cart.scenesCount; i++) {
    if (cart.scenes(i).music > cart.soundsCount && cart.scenes(i).music != NO_MUSIC) return false;
  }
  return true;
}

export function layout(): void {
  layoutVoices();
  layoutMixer();
  layoutAdpcm();
  layoutPlayer();
  layoutTone();
}

export function start(): void {
  mixer.volume = FULL;
  mixer.musicVolume = FULL;
  beginTone();
}

export function sceneLoaded(): void {
  const music = currentScene().music;
  catchUp();
  stopLoopingEffects();
  if (music == NO_MUSIC) stop(true, null, 0);
  else if (music) playMusic(cart.sounds(music - 1), FULL, UNIT, true);
}

function soundArgument(): Sound | null {
  const name = textArgument(0);
  for (let i = 0; i < cart.soundsCount; i++) if (compareText(name, cart.sounds(i).name) == 0) return cart.sounds(i);
  beginSpelling(name);
  for (let i = 0; i < cart.soundsCount; i++) offerName(cart.sounds(i).name);
  message(Message.unknownSound).text(name).suggest().fail();
  return null;
}

function volumeArgument(index: i32): i32 {
  clampVolume(argument(index));
  return scaledArgument(index, FULL, 0, FULL);
}

function play(isMusic: bool): void {
  const sound = soundArgument();
  const volume = isGiven(1) ? volumeArgument(1) : FULL;
  const speed = optionalArgument(2, UNIT, UNIT / 16, UNIT * 16, UNIT);
  const loops = isGiven(3) ? flagArgument(3) : isMusic;
  if (!sound || failed()) return;
  if (isMusic) playMusic(sound, volume, speed, loops);
  else playSound(sound, volume, speed, loops, false);
}

function stopSound(): void {
  const sound = isGiven(0) ? soundArgument() : null;
  if (!failed()) stop(false, sound, 0);
}

function stopMusic(): void {
  const ticks = optionalArgument(0, TICK_RATE, 0, LONGEST_FADE, 0);
  if (!failed()) stop(true, null, ticks);
}

function answerIsPlaying(): void {
  const sound = soundArgument();
  returnFlag(isPlaying(true, sound) || isPlaying(false, sound));
}

function setVolume(): void {
  const volume = volumeArgument(0);
  const musicVolume = isGiven(1) ? volumeArgument(1) : mixer.musicVolume;
  if (failed()) return;
  mixer.volume = volume;
  mixer.musicVolume = musicVolume;
}

export function call(op: i32): bool {
  catchUp();
  if (op == Call.toneOption) setToneOption();
  else if (op == Call.beginTone) beginTone();
  else if (op == Call.playTone) playTone(draftTone);
  else if (op == Call.playSound || op == Call.playMusic) play(op == Call.playMusic);
  else if (op == Call.stopSound) stopSound();
  else if (op == Call.stopMusic) stopMusic();
  else if (op == Call.isPlaying) answerIsPlaying();
  else if (op == Call.setVolume) setVolume();
  else return false;
  return true;
}
