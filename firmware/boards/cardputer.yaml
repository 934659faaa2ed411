# Sources: M5Stack's M5Unified and M5GFX, and CircuitPython's m5stack_cardputer.
title: M5Stack Cardputer
chip: esp32s3
flashMB: 8
serial: usb
display:
  driver: st7789
  width: 240
  height: 135
  mosi: 35
  sclk: 36
  cs: 37
  dc: 34
  reset: 33
  backlight: 38
  madctl: 0x60
  invert: true
matrix:
  address: [8, 9, 11]
  inputs: [13, 15, 3, 4, 5, 6, 7]
  keys:
    - [null, KeyZ, KeyC, KeyB, KeyM, Period, Space]
    - [ShiftLeft, KeyS, KeyF, KeyH, KeyK, Semicolon, Enter]
    - [KeyQ, KeyE, KeyT, KeyU, KeyO, BracketLeft, Backslash]
    - [Digit1, Digit3, Digit5, Digit7, Digit9, Minus, Backspace]
    - [ControlLeft, AltLeft, KeyX, KeyV, KeyN, Comma, Slash]
    - [null, KeyA, KeyD, KeyG, KeyJ, KeyL, Quote]
    - [Tab, KeyW, KeyR, KeyY, KeyI, KeyP, BracketRight]
    - [Backquote, Digit2, Digit4, Digit6, Digit8, Digit0, Equal]
# The arrows and Esc are printed on these keys.
aliases:
  up: Semicolon
  down: Period
  left: Comma
  right: Slash
  a: Space
  b: KeyX
  start: Enter
  select: Tab
  Escape: Backquote
home: [Escape]
sound: { driver: i2s, bclk: 41, ws: 43, data: 42 }
# The Grove port.
pins:
  knob: { pin: 1, mode: analog }
  out: { pin: 2, mode: pwm }
