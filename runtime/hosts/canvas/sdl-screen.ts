// Shows a game's picture in an SDL2 window.
import { UserError } from "../../user-error.ts";
import { type Sdl, Subsystem } from "./sdl.ts";

const CENTRED = 0x2fff0000;
const RESIZABLE = 0x20;
const FULL_DESKTOP = 0x1001;
const RGB565 = 0x15151002;
const STREAMING = 1;
/** The largest share of the display that the window takes when it opens. */
const SHARE = 0.75;

/** Says whether there is a display. Without one SDL falls back on a driver that shows nothing. */
export function startVideo(sdl: Sdl): boolean {
  sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
  if (sdl.Init(Subsystem.video) !== 0) return false;
  return (
    !!process.env.SDL_VIDEODRIVER || !["offscreen", "dummy", "evdev"].includes(sdl.GetCurrentVideoDriver<string>())
  );
}

/** A window that scales the picture by a whole number, whatever its size. */
export class SdlScreen {
  private readonly window: unknown;
  private readonly renderer: unknown;
  private readonly texture: unknown;
  private isFull = false;

  constructor(
    private readonly sdl: Sdl,
    title: string,
    private readonly width: number,
    height: number,
  ) {
    const bounds = new Int32Array(4);
    sdl.GetDisplayUsableBounds(0, bounds);
    const scale = Math.max(1, Math.floor(SHARE * Math.min(bounds[2] / width, bounds[3] / height)));
    this.window = sdl.CreateWindow(title, CENTRED, CENTRED, width * scale, height * scale, RESIZABLE);
    // Text input starts switched on, and an input method would then take the letter keys.
    sdl.StopTextInput();
    this.renderer = this.window && sdl.CreateRenderer(this.window, -1, 0);
    this.texture = this.renderer && sdl.CreateTexture(this.renderer, RGB565, STREAMING, width, height);
    if (!this.texture) throw new UserError(`No window could be opened: ${sdl.GetError<string>()}.`);
    sdl.SetWindowMinimumSize(this.window, width, height);
    sdl.RenderSetLogicalSize(this.renderer, width, height);
    sdl.RenderSetIntegerScale(this.renderer, 1);
  }

  toggleFullScreen(): void {
    this.isFull = !this.isFull;
    this.sdl.SetWindowFullscreen(this.window, this.isFull ? FULL_DESKTOP : 0);
  }

  show(pixels: Uint16Array): void {
    const { sdl, renderer } = this;
    sdl.UpdateTexture(this.texture, null, pixels, this.width * 2);
    sdl.RenderClear(renderer);
    sdl.RenderCopy(renderer, this.texture, null, null);
    sdl.RenderPresent(renderer);
  }
}
