import type { JSX } from "preact";

/** Strokes on a grid of 16. */
const PATHS = {
  wheel: "M8 1.5a6.5 6.5 0 1 0 .01 0M8 2v12M2.8 5l10.4 6M2.8 11l10.4-6",
  play: "M5 3v10l8-5z",
  pause: "M5 3v10M11 3v10",
  back: "M4 3v10M12 3v10L6 8z",
  forward: "M12 3v10M4 3v10l6-5z",
  restart: "M3 8a5 5 0 1 0 1.7-3.7M4 1.5v3.3h3.3",
  pick: "M3.5 2.5l9 5-4 1.2L7 13z",
  camera: "M2 5h3l1-2h4l1 2h3v8H2zM8 6.5a2.2 2.2 0 1 0 .01 0",
  film: "M2 3h12v10H2zM5 3v10M11 3v10M2 8h3M11 8h3",
  chip: "M4 4h8v8H4zM6.5 2v2M9.5 2v2M6.5 12v2M9.5 12v2M2 6.5h2M2 9.5h2M12 6.5h2M12 9.5h2",
  keep: "M3 2.5h8l2.5 2.5v8.5H3zM5.5 2.5v3h4M5.5 13.5V9h5v4.5",
  image: "M2 3h12v10H2zM2 12l4-4 3 3 2-2 3 3",
  text: "M3.5 3.5h9M8 3.5V13",
  script: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  shape: "M3.5 3.5h9v9h-9z",
  close: "M4 4l8 8M12 4l-8 8",
  add: "M8 3v10M3 8h10",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9",
  pencil: "M2.5 13.5l1-3.5L11 2.5 13.5 5 6 12.5zM9.5 4L12 6.5",
  fill: "M7 2l5.5 5.5-5 5L2.5 7.5 7 3M2.5 7.5h10M14 11v2.5",
  line: "M3 13L13 3",
  eraser: "M6 13.5L2.5 10l7-7L14 7.5l-6 6zM6 6.5l4.5 4.5M8 13.5h6",
  dropper: "M2.5 13.5L3 11l6.5-6.5 2 2L5 13zM8.5 3.5l4 4M10.5 5.5l3-3",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  trash: "M2.5 4h11M6 4V2.5h4V4M4 4l.7 9.5h6.6L12 4",
  sound: "M2.5 6v4H5l4 3V3L5 6zM11.5 5.5a3.5 3.5 0 0 1 0 5",
  stop: "M4 4h8v8H4z",
  stepOver: "M2.5 8a5.5 5 0 0 1 10.5-1M13.5 3.5v4h-4M7 12h2",
  stepIn: "M8 2v7M5 6.5l3 3 3-3M7 13h2",
  stepOut: "M8 9.5v-7M5 5l3-3 3 3M7 13h2",
  stepBack: "M13.5 8A5.5 5 0 0 0 3 7M2.5 3.5v4h4M7 12h2",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name, color }: { name: IconName; color?: string }): JSX.Element => (
  <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true" style={{ color }}>
    <path d={PATHS[name]} />
  </svg>
);

interface ButtonProps {
  icon: IconName;
  label: string;
  shortcut?: string;
  /** For one that toggles. */
  pressed?: boolean;
  /** Follows the label in its tooltip. */
  detail?: string;
  disabled?: boolean;
  class?: string;
  onClick(): void;
}

export const IconButton = ({ icon, label, shortcut, detail, pressed, ...rest }: ButtonProps): JSX.Element => (
  <button
    type="button"
    aria-label={label}
    aria-pressed={pressed}
    title={[label, detail, shortcut && `(${shortcut})`].filter(Boolean).join(" ")}
    {...rest}
  >
    <Icon name={icon} />
  </button>
);
