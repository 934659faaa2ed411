// Which buttons are held, and which were just pressed or released. Scripts name them by one of the cart's actions, by
// key, or by pad button. The UI sees the input first, and may take buttons so that the game does not see them.

import { BUTTON_WORDS, ButtonName, Controls, Edge, Message } from "../../abi/generated/kernel";
import { FORGOTTEN, Meaning, recall, remember } from "../base/memo";
import { cart, exchange, reserve, reserveRecord, rom, shared } from "../base/memory";
import { message } from "../base/message";
import { beginSpelling, offerName } from "../base/spelling";
import { compareText } from "../base/text";

@unmanaged
class Buttons {
  static reserve(): Buttons {
    return changetype<Buttons>(reserve(32));
  }

  word(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + index * 4);
  }

  setWord(index: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + index * 4, value);
  }

  /** Safe for any button from 0 to 255. */
  has(button: i32): bool {
    return ((this.word(button >> 5) >> button) & 1) != 0;
  }

  add(button: i32): void {
    this.setWord(button >> 5, this.word(button >> 5) | (1 << button));
  }

  hasAny(name: ButtonName): bool {
    for (let i = 0; i < name.buttonsCount; i++) if (this.has(name.buttons(i))) return true;
    return false;
  }
}

@unmanaged
class Settings {
  controls: Controls;
}

let settings = changetype<Settings>(0);
/** What is down in this frame and was in the last, before the UI has taken its share. */
export let rawButtons = changetype<Buttons>(0);
export let lastRawButtons = changetype<Buttons>(0);
/** Those that the UI took, which stay hidden from the game until they are let go. */
let taken = changetype<Buttons>(0);
/** Those that went down in a frame with no step. */
let earlyPresses = changetype<Buttons>(0);
let heldButtons = changetype<Buttons>(0);
let lastHeldButtons = changetype<Buttons>(0);

export function layoutInput(): void {
  settings = reserveRecord<Settings>();
  rawButtons = Buttons.reserve();
  lastRawButtons = Buttons.reserve();
  taken = Buttons.reserve();
  earlyPresses = Buttons.reserve();
  heldButtons = Buttons.reserve();
  lastHeldButtons = Buttons.reserve();
}

export function startInput(board: usize): void {
  settings.controls = cart.controls(0);
  for (let i = 1; board && i < cart.controlsCount; i++) {
    if (compareText(cart.controls(i).board, board) == 0) settings.controls = cart.controls(i);
  }
}

/** For a frame with no step: the next step sees its presses, however short. */
export function holdPresses(): void {
  for (let i = 0; i < BUTTON_WORDS; i++) earlyPresses.setWord(i, exchange.input.buttons(i) & ~rawButtons.word(i));
}

export function readInput(): void {
  const input = exchange.input;
  const raw = rawButtons;
  const last = lastRawButtons;
  let down = 0;
  for (let i = 0; i < BUTTON_WORDS; i++) {
    const word = input.buttons(i) | earlyPresses.word(i);
    last.setWord(i, raw.word(i));
    raw.setWord(i, word);
    down |= word;
  }
  for (let i = 0; down && i < rom.padKeysCount; i += 2)
    if (rawButtons.has(rom.padKeys(i))) rawButtons.add(rom.padKeys(i + 1));
  shared.pointerX = input.pointerX;
  shared.pointerY = input.pointerY;
}

/** Hides a button from the game until it is let go, along with the pad's button that sends it. */
export function takeButton(button: i32): void {
  taken.add(button);
  for (let i = 0; i < rom.padKeysCount; i += 2) if (rom.padKeys(i + 1) == button) taken.add(rom.padKeys(i));
}

/** Passes the game the buttons that the UI has not taken. Returns true if they differ from the last frame's. */
export function publishInput(): bool {
  let changes = 0;
  for (let i = 0; i < BUTTON_WORDS; i++) {
    const raw = rawButtons.word(i);
    const last = heldButtons.word(i);
    const held = raw & ~taken.word(i);
    taken.setWord(i, raw ^ held);
    lastHeldButtons.setWord(i, last);
    heldButtons.setWord(i, held);
    changes |= held ^ last;
  }
  return changes != 0;
}

/** Null for an unknown name. */
function searchButtons(name: usize): ButtonName | null {
  const controls = settings.controls;
  for (let i = 0; i < controls.actionsCount; i++) {
    if (compareText(controls.actions(i).name, name) == 0) return controls.actions(i);
  }
  for (let low = 0, high = rom.buttonNamesCount; low < high; ) {
    const middle = (low + high) >> 1;
    const order = compareText(name, rom.buttonNames(middle).name);
    if (order == 0) return rom.buttonNames(middle);
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return null;
}

function findButtons(name: usize): ButtonName | null {
  const known = recall(Meaning.buttons, name);
  return changetype<ButtonName | null>(known != FORGOTTEN ? known : remember(changetype<i32>(searchButtons(name))));
}

function warnOfUnknownKey(name: usize): void {
  beginSpelling(name);
  for (let i = 0; i < settings.controls.actionsCount; i++) offerName(settings.controls.actions(i).name);
  for (let i = 0; i < rom.buttonNamesCount; i++) offerName(rom.buttonNames(i).name);
  message(Message.unknownKey).text(name).suggest().warn();
}

export function keyIs(name: usize, edge: Edge): bool {
  const buttons = findButtons(name);
  if (!buttons) {
    warnOfUnknownKey(name);
    return false;
  }
  const held = heldButtons.hasAny(buttons);
  if (edge == Edge.held) return held;
  return held != lastHeldButtons.hasAny(buttons) && held == (edge == Edge.pressed);
}
