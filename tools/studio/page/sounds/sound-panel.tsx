// The sound panel: plays the cart's sounds and tunes with the engine's own mixer, and tunes a tone.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { TONE_OPTIONS, type ToneOption, WAVES } from "../../../../runtime/abi/topics/audio.ts";
import { SAMPLE_RATE } from "../../../../runtime/abi/units.ts";
import type { Editor } from "../../../build/editors.ts";
import type { ToneSettings } from "../../protocol.ts";
import { AssetList } from "../asset-list.tsx";
import { Row } from "../fields.tsx";
import { Icon, IconButton } from "../icons.tsx";
import { useKeys } from "../keys.ts";
import { Notices } from "../notices.tsx";
import { useSignal } from "../signal.ts";
import { studio } from "../studio.ts";
import { inTurn, onWorkbench } from "../workbench.ts";
import { PRESETS } from "./presets.ts";

/** The useful part of each option's range, and its step. A value beyond it can be typed. */
const SLIDERS: Partial<Record<ToneOption, number[]>> = {
  frequency: [20, 3000, 1],
  endFrequency: [0, 3000, 1],
  duration: [0.01, 2, 0.01],
  attack: [0, 1, 0.005],
  decay: [0, 2, 0.01],
  release: [0, 1, 0.005],
};
const WAVEFORM_COLUMNS = 360;
/** A slider that is being dragged is heard once it has rested this long. */
const REST_MS = 60;

/** Tones that have been tuned and not kept, by name, each with the tone that it started from. */
const drafts = new Map<string, { tone: ToneSettings; was: ToneSettings }>();
let lastOpened = "";

function sliderOf(option: ToneOption): Editor {
  const { doc } = TONE_OPTIONS[option];
  const [min, max, step] = SLIDERS[option] ?? [TONE_OPTIONS[option].min, TONE_OPTIONS[option].max, 0.01];
  return { kind: "number", min, max, step, doc };
}

function Waveform({ samples }: { samples: Int16Array }): JSX.Element {
  const peakOf = (part: Int16Array): number => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1);
  const edge = (column: number): number => Math.floor((column * samples.length) / WAVEFORM_COLUMNS);
  const peaks = Array.from({ length: WAVEFORM_COLUMNS }, (_, column) =>
    peakOf(samples.subarray(edge(column), edge(column + 1))),
  );
  const top = Math.max(...peaks, 1000);
  const bars = peaks.map((peak, column) => `M${column + 0.5} ${-peak / top}V${peak / top}`).join("");
  return (
    <figure class="waveform">
      <svg viewBox={`0 -1.1 ${WAVEFORM_COLUMNS} 2.2`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars} />
      </svg>
      <figcaption data-readout="length">{(samples.length / SAMPLE_RATE).toFixed(2)} s</figcaption>
    </figure>
  );
}

/** Renders a sound whenever it changes, and plays it too if `isWanted` has been set. */
function useSamples(sound: string | ToneSettings | undefined, isWanted: { current: boolean }): Int16Array {
  const [samples, setSamples] = useState<Int16Array>(new Int16Array());
  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(async () => {
      const rendered =
        (sound !== undefined && (await onWorkbench((link) => link.call("render", sound)))) || new Int16Array();
      if (!isLatest) return;
      setSamples(rendered);
      if (isWanted.current && studio.mode === "Sounds") studio.speaker.playClip(rendered);
      isWanted.current = false;
    }, REST_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(sound), studio.build]);
  return samples;
}

function ToneRows({ tone, set }: { tone: ToneSettings; set(tone: ToneSettings): void }): JSX.Element {
  const options = Object.keys(TONE_OPTIONS) as ToneOption[];
  const within = (option: ToneOption, value: unknown): number =>
    Math.min(Math.max(Number(value), TONE_OPTIONS[option].min), TONE_OPTIONS[option].max);
  return (
    <div class="scrolls tone">
      <Row
        name="wave"
        value={tone.wave ?? WAVES[0]}
        editor={{ kind: "choice", choices: [...WAVES] }}
        set={(wave) => set({ ...tone, wave: wave as never })}
      />
      {options.map((option) => (
        <Row
          key={option}
          name={option}
          value={tone[option] ?? TONE_OPTIONS[option].default}
          editor={sliderOf(option)}
          set={(value) => set({ ...tone, [option]: within(option, value) })}
        />
      ))}
    </div>
  );
}

export function SoundPanel(): JSX.Element {
  useSignal(studio.changed);
  const [opened, setOpened] = useState(lastOpened);
  lastOpened = opened;
  const isWanted = useRef(false);
  const sounds = studio.build?.outline.sounds ?? [];
  const sound = sounds.find(({ name }) => name === opened) ?? sounds.at(0);
  const name = sound?.name ?? "";
  const draft = sound?.tone && drafts.get(name);
  const tone = draft?.tone ?? sound?.tone;
  const samples = useSamples(tone ?? sound?.name, isWanted);
  const play = (): void => studio.speaker.playClip(samples);
  const open = (other: string): void => {
    isWanted.current = other !== name;
    if (other === name) play();
    setOpened(other);
  };
  const tune = (tuned?: ToneSettings): void => {
    if (tuned) drafts.set(name, { tone: tuned, was: draft?.was ?? sound?.tone ?? {} });
    else drafts.delete(name);
    isWanted.current = true;
    studio.changed.send();
  };
  const keep = async (): Promise<void> => {
    if (!draft || (await inTurn(() => studio.write({ kind: "tone", name, ...draft }))).failed) return;
    const since = drafts.get(name);
    if (since && since !== draft) drafts.set(name, { tone: since.tone, was: draft.tone });
    else drafts.delete(name);
    studio.changed.send();
  };
  const add = async (typed: string): Promise<boolean> => {
    const { made } = await inTurn(() =>
      studio.write({ kind: "tone", name: typed, tone: draft?.tone ?? PRESETS.Blip() }),
    );
    if (made) open(made);
    return !!made;
  };
  useKeys({ " ": play, Escape: () => studio.speaker.playClip(), "Ctrl+s": keep });
  return (
    <>
      <AssetList
        kind="sound"
        names={sounds.map((one) => one.name)}
        opened={sound?.name}
        open={open}
        add={add}
        iconOf={(one) => <Icon name="sound" color={drafts.has(one) ? "var(--amber)" : undefined} />}
      />
      <section class={sound ? "stage sound" : "stage empty"} aria-label="Sound">
        {sound ? (
          <Waveform samples={samples} />
        ) : (
          <p class="hint">This cart has no sounds yet. "New sound" makes one.</p>
        )}
        {tone && (
          <div class="presets">
            {Object.entries(PRESETS).map(([preset, make]) => (
              <button key={preset} type="button" onClick={() => tune(make())}>
                {preset}
              </button>
            ))}
          </div>
        )}
        <Notices />
      </section>
      {sound && (
        <>
          <nav class="transport toolbar" aria-label="Tools">
            <IconButton class="primary" icon="play" label="Play the sound" shortcut="Space" onClick={play} />
            <IconButton
              icon="stop"
              label="Stop the sound"
              shortcut="Escape"
              onClick={() => studio.speaker.playClip()}
            />
            <span class="spacer" />
            {tone && (
              <>
                <button type="button" disabled={!draft} onClick={() => tune()}>
                  Revert
                </button>
                <button type="button" class="action" title="Ctrl+S" disabled={!draft} onClick={keep}>
                  <Icon name="keep" />
                  Keep
                </button>
              </>
            )}
          </nav>
          <aside class="inspector" aria-label="Inspector">
            <h2>
              Sound <b>{name}</b>
            </h2>
            {tone ? (
              <ToneRows tone={tone} set={tune} />
            ) : (
              <pre class="hint scrolls">{sound.music ?? `Open ${sound.file} in your own editor to change it.`}</pre>
            )}
          </aside>
        </>
      )}
    </>
  );
}
