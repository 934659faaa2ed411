// The web player's gamepads and speaker, on what browsers other than Chromium give a page.
import { PAD_BUTTONS, padBit } from "../../runtime/abi/buttons.ts";
import { Controls } from "../../runtime/hosts/web/controls.ts";
import { Speaker } from "../../runtime/hosts/web/speaker.ts";

const provide = (globals) => {
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
};

/** What is held after each change of a pad's axes. */
function heldAfter(mapping, axisCount, ...changes) {
  const pad = { id: "a pad", mapping, buttons: [], axes: Array(axisCount).fill(0) };
  provide({ navigator: { getGamepads: () => [null, pad] } });
  const controls = new Controls();
  return changes.map((change) => {
    Object.assign(pad.axes, change);
    const { buttons } = controls.read();
    return PAD_BUTTONS.filter((name) => (buttons[padBit(name, 0) >> 5] >> padBit(name, 0)) & 1).join(" ");
  });
}

describe("a pad with no standard mapping", () => {
  test("has its d-pad on axes 6 and 7, and keeps its stick", () => {
    expect(heldAfter("", 8, {}, { 6: -1 }, { 6: 1, 7: 1 }, { 6: 0, 7: -1 }, { 7: 0, 0: 1 })).toEqual([
      "",
      "left",
      "down right",
      "up",
      "right",
    ]);
  });

  test("or on a hat, as axis 9", () => {
    const positions = [23, -7, -5, -3, -1, 1, 3, 5, 7, 9, 0].map((sevenths) => ({
      6: -1,
      9: Math.fround(sevenths / 7),
    }));
    expect(heldAfter("", 10, ...positions).join()).toBe(",up,up right,right,down right,down,down left,left,up left,,");
  });

  test("does not take a trigger at rest for a hat", () => expect(heldAfter("", 12, { 9: -1 })).toEqual([""]));
});

test("a standard pad's further axes are not its d-pad", () => {
  expect(heldAfter("standard", 10, { 6: -1, 7: 1, 9: 3 }, { 9: -1 })).toEqual(["", ""]);
});

test.each([
  ["an iPhone is asked to play through its silent switch", { audioSession: { type: "auto" } }, "playback"],
  ["a browser with no audio session plays as well", {}, undefined],
])("at the first touch, %s", (_, navigator, type) => {
  const page = new EventTarget();
  const resumedAs = [];
  class AudioContext {
    resume = () => resumedAs.push(navigator.audioSession?.type);
  }
  provide({ navigator, AudioContext, addEventListener: page.addEventListener.bind(page) });
  new Speaker();
  page.dispatchEvent(new Event("pointerup"));
  expect(resumedAs).toEqual([type]);
});
