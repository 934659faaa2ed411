import { SAMPLE_RATE } from "../../abi/units.ts";
import { type Sdl, Subsystem } from "./sdl.ts";

const SIGNED_16_LITTLE = 0x8010;
const SPEC_BYTES = 32;
const DEVICE_SAMPLES = 512;
/** Silence queued after an underrun, so that the next late frame does not cause another click. */
const CUSHION = new Int16Array(2 * DEVICE_SAMPLES);
/** The sound card's clock is not ours: past this much delay, a block is dropped. */
const MOST_QUEUED_BYTES = (SAMPLE_RATE / 5) * 2;

/** Undefined where there is no sound device. */
export function openSpeaker(sdl: Sdl): ((samples: Int16Array) => void) | undefined {
  const spec = Buffer.alloc(SPEC_BYTES);
  spec.writeInt32LE(SAMPLE_RATE, 0);
  spec.writeUInt16LE(SIGNED_16_LITTLE, 4);
  spec.writeUInt8(1, 6);
  spec.writeUInt16LE(DEVICE_SAMPLES, 8);
  const device = sdl.InitSubSystem(Subsystem.audio) === 0 && sdl.OpenAudioDevice(null, 0, spec, null, 0);
  if (!device) return undefined;
  sdl.PauseAudioDevice(device, 0);
  return (samples) => {
    const queued = sdl.GetQueuedAudioSize(device);
    if (queued === 0) sdl.QueueAudio(device, CUSHION, CUSHION.byteLength);
    if (queued < MOST_QUEUED_BYTES) sdl.QueueAudio(device, samples.slice(), samples.byteLength);
  };
}
