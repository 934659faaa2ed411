// Decodes compressed recordings as they play, one group of samples at a time. Each voice keeps its last group, after
// the two samples that came before it. That is only a cache: a voice can start anywhere, from its block's header.
import {
  ADPCM_BITS,
  ADPCM_BLOCK,
  ADPCM_BLOCK_BYTES,
  ADPCM_GROUP,
  ADPCM_HEADER,
  Recording,
  VOICES,
} from "../../abi/generated/kernel";
import { cart, reserve } from "../base/memory";

const GROUPS_IN_BLOCK: u32 = ADPCM_BLOCK / ADPCM_GROUP;
const STEP_CODES = 8;
/** A cache holds the recording, the group's number and then the samples. */
const CACHED_SAMPLES = 8;
const CACHE_BYTES = CACHED_SAMPLES + (2 + ADPCM_GROUP) * 2;

let caches: usize = 0;

export function layoutAdpcm(): void {
  caches = 0;
  for (let i = 0; i < cart.recordingsCount && !caches; i++) {
    if (!cart.recordings(i).samplesCount) caches = reserve(VOICES * CACHE_BYTES);
  }
}

export function isValidCompressed(recording: Recording): bool {
  return recording.length > 0 && recording.blocksCount == (recording.length / ADPCM_BLOCK + 1) * ADPCM_BLOCK_BYTES;
}

function signedCode(codes: i32, nth: i32): i32 {
  return (codes << (28 - nth * 4)) >> 28;
}

/** `samples` holds the group before, unless this is the first of its block. */
function decodeGroup(block: usize, nth: u32, samples: usize): void {
  store<i32>(samples, load<i32>(nth ? samples + ADPCM_GROUP * 2 : block));
  let a = i32(load<i16>(samples));
  let b = i32(load<i16>(samples, 2));
  const recent = i32(load<i16>(block, 4));
  const older = i32(load<i16>(block, 6));
  const stepCode = i32(load<u8>(block + nth, STEP_CODES));
  const step = (8 + (stepCode & 7)) << (((stepCode >> 3) & 15) + ADPCM_BITS - 3);
  let from = block + ADPCM_HEADER + nth * (ADPCM_GROUP / 2);
  // Written out, and with `a` and `b` taking turns as the newer sample, this takes nine instructions a sample.
  for (let to = samples + 4, end = to + ADPCM_GROUP * 2; to != end; to += 16, from += 4) {
    const codes = load<i32>(from);
    a = (recent * b + older * a + signedCode(codes, 0) * step) >> ADPCM_BITS;
    b = (recent * a + older * b + signedCode(codes, 1) * step) >> ADPCM_BITS;
    store<i16>(to, a);
    store<i16>(to, b, 2);
    a = (recent * b + older * a + signedCode(codes, 2) * step) >> ADPCM_BITS;
    b = (recent * a + older * b + signedCode(codes, 3) * step) >> ADPCM_BITS;
    store<i16>(to, a, 4);
    store<i16>(to, b, 6);
    a = (recent * b + older * a + signedCode(codes, 4) * step) >> ADPCM_BITS;
    b = (recent * a + older * b + signedCode(codes, 5) * step) >> ADPCM_BITS;
    store<i16>(to, a, 8);
    store<i16>(to, b, 10);
    a = (recent * b + older * a + signedCode(codes, 6) * step) >> ADPCM_BITS;
    b = (recent * a + older * b + signedCode(codes, 7) * step) >> ADPCM_BITS;
    store<i16>(to, a, 12);
    store<i16>(to, b, 14);
  }
}

/** How many samples from `index` on are in the same group as it, each with the sample that follows it. */
export function decodedAhead(index: i32): i32 {
  return ADPCM_GROUP - ((index + 1) & (ADPCM_GROUP - 1));
}

/** The address of a decoded sample, which `decodedAhead(index)` more follow. */
export function decodedSample(voiceIndex: i32, recording: Recording, index: i32): usize {
  const cache = caches + voiceIndex * CACHE_BYTES;
  const wanted = u32(index + 1) / ADPCM_GROUP;
  const held = load<u32>(cache, 4);
  const isSame = load<u32>(cache) == changetype<u32>(recording);
  if (!isSame || held != wanted) {
    const block = recording.blocksAddress + (wanted / GROUPS_IN_BLOCK) * ADPCM_BLOCK_BYTES;
    const first = wanted - (wanted % GROUPS_IN_BLOCK);
    for (let group = isSame && held >= first && held < wanted ? held + 1 : first; group <= wanted; group++) {
      decodeGroup(block, group - first, cache + CACHED_SAMPLES);
    }
    store<u32>(cache, changetype<u32>(recording));
    store<u32>(cache, wanted, 4);
  }
  return cache + CACHED_SAMPLES + 2 + ((index + 1) & (ADPCM_GROUP - 1)) * 2;
}
