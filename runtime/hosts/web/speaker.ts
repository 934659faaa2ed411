import { SAMPLE_RATE } from "../../abi/units.ts";

/** Samples queued ahead: enough to ride out a late frame, and the most before sound is let go to catch up. */
const LEAD = Math.round(SAMPLE_RATE * 0.06);
const MOST_AHEAD = SAMPLE_RATE / 4;

function sourceOf(context: AudioContext, samples: Int16Array): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32_768));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  return source;
}

/** Silent until the player first presses something, as browsers require. */
export class Speaker {
  private context: AudioContext | undefined;
  private nextSample = 0;
  private clip: AudioBufferSourceNode | undefined;

  constructor() {
    const wake = (): void => {
      // Otherwise an iPhone's silent switch mutes the game.
      if ("audioSession" in navigator) Object.assign(navigator.audioSession as object, { type: "playback" });
      // At the engine's own rate, blocks join with no seam.
      this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      void this.context.resume();
    };
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, wake, true);
  }

  play(samples: Int16Array): void {
    const { context } = this;
    if (context?.state !== "running" || !samples.length) return;
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.nextSample < now) this.nextSample = now + LEAD;
    if (this.nextSample > now + MOST_AHEAD) return;
    sourceOf(context, samples).start(this.nextSample / SAMPLE_RATE);
    this.nextSample += samples.length;
  }

  /** Plays a whole sound at once, in place of the last. With none, it only stops that. */
  playClip(samples?: Int16Array): void {
    this.clip?.stop();
    this.clip = this.context && samples?.length ? sourceOf(this.context, samples) : undefined;
    this.clip?.start();
  }
}
