# Sources: LilyGO's T-Deck (schematic and examples), and CircuitPython's lilygo_tdeck.
title: LilyGO T-Deck
chip: esp32s3
flashMB: 16
psramMB: 8
psramMode: octal
serial: usb
raise: [10, 39, 9] # powers the board, and deselects the SD card and the radio
display:
  driver: st7789
  width: 320
  height: 240
  mosi: 41
  sclk: 40
  cs: 12
  dc: 11
  backlight: 42
  backlightSteps: 16 # an AW9364
  madctl: 0x60
  invert: true
buttons: { a: 0 }
trackball: { up: 3, down: 15, left: 1, right: 2 }
keyboard:
  sda: 18
  scl: 8
  address: 0x55
  init: [0x03] # asks for the keys held rather than the letters typed, which early keyboard firmware cannot give
  keys:
    - [KeyQ, KeyW, null, KeyA, AltLeft, Space, null]
    - [KeyE, KeyS, KeyD, KeyP, KeyX, KeyZ, ShiftLeft]
    - [KeyR, KeyG, KeyT, ShiftRight, KeyV, KeyC, KeyF]
    - [KeyU, KeyH, KeyY, Enter, KeyB, KeyN, KeyJ]
    - [KeyO, KeyL, KeyI, Backspace, null, KeyM, KeyK]
aliases: { up: KeyI, down: KeyK, left: KeyJ, right: KeyL, a: Space, b: KeyX, start: Enter, select: Backspace }
home: [Backspace]
sound: { driver: i2s, bclk: 7, ws: 5, data: 6 }
# The Grove port. A T-Deck Plus has its GPS there.
pins:
  in: { pin: 44, mode: input, pull: up, activeLow: true }
  out: { pin: 43, mode: pwm } # the chip also prints here as it starts
