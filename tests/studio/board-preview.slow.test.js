import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { Panel } from "../../tools/studio/session/panel.ts";
import { coreSources, link, scratchFolder } from "../boards/native.js";
import { describeWithPrograms } from "../support/needs.js";

const folder = scratchFolder();
const FOCUS = [150, 31];
const bytesOf = ({ buffer }) => Buffer.from(buffer);

function movingPatch([width, height], step) {
  const isInPatch = (x, y) => Math.abs(x - 30 - step * 7) < 9 && Math.abs(y - 20 - step * 3) < 6;
  const colorAt = (x, y) => (isInPatch(x, y) || (x === 50 + step && y > 9) ? 0xffff : (x * 397 + y * 2203) & 0x7bef);
  return Uint16Array.from({ length: width * height }, (_, at) => colorAt(at % width, Math.floor(at / width)));
}

describeWithPrograms("gcc")("the board preview", () => {
  let firmware;
  beforeAll(() => {
    firmware = link(join(folder, "show"), [packagePath("tests/boards/show_frames.c"), ...coreSources("display")]);
  }, 120_000);

  test.each([
    [[320, 240], [240, 240], false, false],
    [[320, 240], [160, 120], false, false],
    [[240, 135], [240, 240], false, false],
    [[240, 135], [256, 200], false, true],
    [[128, 64], [240, 240], true, false],
    [[128, 64], [60, 29], true, false],
    [[128, 64], [80, 44], true, false],
    [[72, 40], [240, 240], true, true],
  ])("on %j from %j (mono %s, crop %s) has the firmware's pixels and bytes", (display, screen, mono, crop) => {
    const frames = [0, 1, 2, 2].map((step) => movingPatch(screen, step));
    const output = firmware([...display, +mono, 0, ...screen, +crop, ...FOCUS], Buffer.concat(frames.map(bytesOf)));
    const panel = new Panel(
      { width: display[0], height: display[1], mono },
      { width: screen[0], height: screen[1], crop },
    );
    const size = output.length / frames.length;
    for (const [index, frame] of frames.entries()) {
      expect(panel.present(frame, ...FOCUS)).toBe(output.readUInt32LE(index * size));
      expect(bytesOf(panel.pixels).equals(output.subarray(index * size + 12, (index + 1) * size))).toBe(true);
    }
  });
});
