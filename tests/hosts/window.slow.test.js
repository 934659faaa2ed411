import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import koffi from "koffi";
import { PNG } from "pngjs";
import { FIRST_PAD_BUTTON, KEYS } from "../../runtime/abi/buttons.ts";
import { loadSdl, Subsystem } from "../../runtime/hosts/canvas/sdl.ts";
import { KEY_OF_SCAN_CODE, SdlInput } from "../../runtime/hosts/canvas/sdl-input.ts";
import { SdlScreen } from "../../runtime/hosts/canvas/sdl-screen.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";
import { describeWith, hasProgram } from "../support/needs.js";

const { DISPLAY: _display, WAYLAND_DISPLAY: _wayland, ...noDisplay } = process.env;

test("every key has a scan code", () => {
  expect([...KEY_OF_SCAN_CODE.values()].sort()).toEqual([...KEYS].sort());
});

test.each([
  ["a display", {}, /no display/],
  ["SDL2", { CARTWHEEL_SDL2: "none.so" }, /needs SDL2/],
])("without %s, run says so and leaves a screenshot", (_what, env, message) => {
  const cwd = folderWith({ "screenshot.png": "mine" });
  const { status, stderr } = cartwheel(["run", packagePath("scripts-examples/basics")], {
    cwd,
    env: { ...noDisplay, ...env },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(message) });
  expect(readFileSync(join(cwd, "screenshot.png"), "utf8")).toBe("mine");
  expect(PNG.sync.read(readFileSync(join(cwd, "screenshot-2.png"))).width).toBe(240);
});

async function eventually(check) {
  for (let tries = 0; tries < 600 && !check(); tries++) await sleep(100);
  expect(check()).toBeTruthy();
}

describeWith("SDL2, Xvfb, xdotool and ImageMagick", !!loadSdl() && ["Xvfb", "xdotool", "import"].every(hasProgram))(
  "in a window",
  () => {
    test("a cart plays by keyboard and mouse, with sound, at a whole scale", async () => {
      const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]);
      const script = `function Start() { Log("ready"); playTone({ frequency: 440, duration: 9 }) }
      function Update(o) {
        if (justPressed("ArrowRight")) { o.x = 50; Log("right") }
        if (keys.WheelDown) Log("wheel");
        if (justPressed("Pointer")) { Log("click", pointer.x, pointer.y); save("clicked", true) }
      }`;
      const folder = folderWith(
        oneScript(
          script,
          { x: 0, y: 60, w: 10, h: 10, color: "red", gravity: 0 },
          { screen: { width: 100, height: 100 } },
        ),
      );
      const sound = join(folder, "sound.raw");
      const env = {
        ...noDisplay,
        DISPLAY: `:${String((await once(server.stdout, "data"))[0]).trim()}`,
        SDL_AUDIODRIVER: "disk",
        SDL_DISKAUDIOFILE: sound,
      };
      const replay = join(folder, "run.replay");
      const player = spawn(
        process.execPath,
        [packagePath("bin/cartwheel.js"), "run", folder, "--saves", folder, "--record", replay, "--hash"],
        { env },
      );
      let log = "";
      player.stdout.on("data", (text) => {
        log += text;
      });
      const xdotool = (...args) => execFileSync("xdotool", args, { env });
      // The window is 400 px square, in the middle.
      const colorAt = (x, y) => {
        const { data } = PNG.sync.read(execFileSync("import", ["-window", "root", "png24:-"], { env }));
        return data.readUIntBE(((100 + y) * 800 + 200 + x) * 4, 3);
      };
      try {
        await eventually(() => log.includes("ready"));
        xdotool("mousemove", "321", "261", "click", "1", "click", "5", "key", "Right");
        await eventually(() => log.includes("right") && colorAt(200, 240) === 0xff0000);
        expect([colorAt(199, 240), colorAt(239, 279), colorAt(240, 279)]).toEqual([0, 0xff0000, 0]);
        xdotool("key", "F3");
        await eventually(() => colorAt(200, 240) === 0xff00ff);
        player.kill("SIGINT");
        expect((await once(player, "close"))[0]).toBe(0);
      } finally {
        player.kill("SIGKILL");
        server.kill();
      }
      expect(log).toContain("click 30 40\n");
      expect(log.match(/wheel/g)).toHaveLength(1);
      expect(existsSync(join(folder, "test.save.json"))).toBe(true);
      expect(readFileSync(sound).some((byte) => byte)).toBe(true);
      expect(cartwheel(["run", folder, "--headless", "--replay", replay, "--hash"]).stdout).toBe(log);
    });

    test("text input is off, so that an input method leaves the letter keys alone", () => {
      const sdl = loadSdl();
      const library = koffi.load("libSDL2-2.0.so.0");
      const isTakingText = library.func("int SDL_IsTextInputActive()");
      library.func("int SDL_VideoInit(const char *)")("dummy");
      const atFirst = isTakingText();
      new SdlScreen(sdl, "test", 16, 16);
      expect([atFirst, isTakingText()]).toEqual([1, 0]);
      library.func("void SDL_VideoQuit()")();
    });

    test("a game controller's buttons and stick are pad 1's", () => {
      const sdl = loadSdl();
      const library = koffi.load("libSDL2-2.0.so.0");
      sdl.SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
      sdl.Init(Subsystem.gameController);
      const device = library.func("int SDL_JoystickAttachVirtual(int, int, int, int)")(1, 6, 15, 0);
      const stick = library.func("void *SDL_JoystickOpen(int)")(device);
      const input = new SdlInput(sdl, () => {});
      const pad = () => input.take().buttons[FIRST_PAD_BUTTON >> 5];
      expect(pad()).toBe(0);
      library.func("int SDL_JoystickSetVirtualButton(void *, int, uint8_t)")(stick, 0, 1);
      library.func("int SDL_JoystickSetVirtualAxis(void *, int, int16_t)")(stick, 0, -30000);
      expect(pad()).toBe(0b10100);
      library.func("int SDL_JoystickDetachVirtual(int)")(device);
      expect(pad()).toBe(0);
      sdl.Quit();
    });
  },
);
