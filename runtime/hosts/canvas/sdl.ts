// The system's SDL2, through koffi. Numbers and layouts are those of SDL 2.0's headers.
import { createRequire } from "node:module";

const LIBRARIES: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["SDL2.dll"],
  darwin: ["libSDL2-2.0.0.dylib", "/opt/homebrew/lib/libSDL2-2.0.0.dylib", "/usr/local/lib/libSDL2-2.0.0.dylib"],
};

const PROTOTYPES = {
  Init: "int (uint32_t)",
  InitSubSystem: "int (uint32_t)",
  Quit: "void ()",
  GetError: "const char * ()",
  SetHint: "int (const char *, const char *)",
  GetCurrentVideoDriver: "const char * ()",
  GetDisplayUsableBounds: "int (int, void *)",
  CreateWindow: "void * (const char *, int, int, int, int, uint32_t)",
  SetWindowMinimumSize: "void (void *, int, int)",
  SetWindowFullscreen: "int (void *, uint32_t)",
  CreateRenderer: "void * (void *, int, uint32_t)",
  RenderSetLogicalSize: "int (void *, int, int)",
  RenderSetIntegerScale: "int (void *, int)",
  CreateTexture: "void * (void *, uint32_t, int, int, int)",
  UpdateTexture: "int (void *, void *, void *, int)",
  RenderClear: "int (void *)",
  RenderCopy: "int (void *, void *, void *, void *)",
  RenderPresent: "void (void *)",
  StopTextInput: "void ()",
  PollEvent: "int (void *)",
  GameControllerOpen: "void * (int)",
  GameControllerClose: "void (void *)",
  GameControllerGetAttached: "int (void *)",
  GameControllerGetButton: "uint8_t (void *, int)",
  GameControllerGetAxis: "int16_t (void *, int)",
  OpenAudioDevice: "uint32_t (const char *, int, void *, void *, int)",
  PauseAudioDevice: "void (uint32_t, int)",
  QueueAudio: "int (uint32_t, void *, uint32_t)",
  GetQueuedAudioSize: "uint32_t (uint32_t)",
};

/** A result is a number, a string, or a pointer that is null on failure. */
export type Sdl = Record<keyof typeof PROTOTYPES, <Result = number>(...values: unknown[]) => Result>;

export const Subsystem = { audio: 0x10, video: 0x20, gameController: 0x2000 };

/** Undefined where SDL2 is not installed. CARTWHEEL_SDL2 names a library to use instead of the system's. */
export function loadSdl(): Sdl | undefined {
  const { CARTWHEEL_SDL2 } = process.env;
  for (const name of CARTWHEEL_SDL2 ? [CARTWHEEL_SDL2] : (LIBRARIES[process.platform] ?? ["libSDL2-2.0.so.0"])) {
    try {
      const library = createRequire(import.meta.url)("koffi").load(name);
      const bound = Object.entries(PROTOTYPES).map(([call, prototype]) => [
        call,
        library.func(prototype.replace(" (", ` SDL_${call}(`)),
      ]);
      return Object.fromEntries(bound);
    } catch {
      // This library name did not load: try the next.
    }
  }
  return undefined;
}
