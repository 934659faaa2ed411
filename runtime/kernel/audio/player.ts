// Voice allocation. Music never loses its voices. A sound effect takes a free voice, or else steals that of the oldest
// effect.

import { Sound, TONE_SIZE, Tone, TRACK_SIZE, Track, UNIT, VOICES } from "../../abi/generated/kernel";
import { copyWords, reserve, reserveRecord } from "../base/memory";
import { FULL, Voice, voiceAt } from "./voice";

@unmanaged
class Player {
  /** How many voices have been started. */
  starts: i32;
}

let player = changetype<Player>(0);
/** A track for each voice, for tones that are not in the cart. */
let ownTracks: usize = 0;

export function layoutPlayer(): void {
  player = reserveRecord<Player>();
  ownTracks = reserve(VOICES * TRACK_SIZE);
}

/**
 * The voice with the highest value is taken first. Music has fewer tracks than there are voices, so its voices never
 * are.
 */
function stealPriority(voice: Voice): i32 {
  if (!voice.track) return i32.MAX_VALUE;
  if (voice.fadeStep) return i32.MAX_VALUE - 1;
  if (voice.isMusic) return -1;
  return voice.loops ? 0 : player.starts - voice.startNumber;
}

function takeVoice(sound: Sound | null, volume: i32, loops: bool, isMusic: bool): i32 {
  let best = 0;
  for (let i = 1; i < VOICES; i++) if (stealPriority(voiceAt(i)) > stealPriority(voiceAt(best))) best = i;
  const voice = voiceAt(best);
  voice.sound = sound;
  voice.startNumber = player.starts++;
  voice.volume = volume;
  voice.loops = loops;
  voice.isMusic = isMusic;
  return best;
}

export function playSound(sound: Sound, volume: i32, speed: i32, loops: bool, isMusic: bool): void {
  for (let i = 0; i < sound.tracksCount; i++) {
    voiceAt(takeVoice(sound, volume, loops, isMusic)).begin(sound.tracks(i), speed);
  }
}

export function playTone(tone: Tone): void {
  const index = takeVoice(null, FULL, false, false);
  const track = changetype<Track>(ownTracks + index * TRACK_SIZE);
  copyWords(changetype<usize>(track.tone), changetype<usize>(tone), TONE_SIZE);
  voiceAt(index).begin(track, UNIT);
}

function sounds(voice: Voice, isMusic: bool, sound: Sound | null): bool {
  return voice.track != null && voice.isMusic == isMusic && (!sound || voice.sound == sound);
}

/** Without a sound, whether any plays. One that has been stopped no longer counts. */
export function isPlaying(isMusic: bool, sound: Sound | null): bool {
  for (let i = 0; i < VOICES; i++) if (sounds(voiceAt(i), isMusic, sound) && !voiceAt(i).fadeStep) return true;
  return false;
}

export function stop(isMusic: bool, sound: Sound | null, ticks: i32): void {
  for (let i = 0; i < VOICES; i++) if (sounds(voiceAt(i), isMusic, sound)) voiceAt(i).fadeOut(ticks);
}

/** Music that is already playing goes on from where it is. */
export function playMusic(sound: Sound, volume: i32, speed: i32, loops: bool): void {
  if (!isPlaying(true, sound)) {
    stop(true, null, 0);
    playSound(sound, volume, speed, loops, true);
  }
  for (let i = 0; i < VOICES; i++) {
    if (!sounds(voiceAt(i), true, sound)) continue;
    voiceAt(i).volume = volume;
    voiceAt(i).loops = loops;
  }
}

/** A loop would otherwise outlast the script that was to stop it. */
export function stopLoopingEffects(): void {
  for (let i = 0; i < VOICES; i++) if (sounds(voiceAt(i), false, null) && voiceAt(i).loops) voiceAt(i).fadeOut(0);
}
