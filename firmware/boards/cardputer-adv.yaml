# Sources: M5Stack's M5Unified, M5GFX and M5Cardputer, and Meshtastic's m5stack_cardputer_adv.
title: M5Stack Cardputer ADV
inherit: cardputer
matrix: null
keyboard:
  driver: tca8418
  sda: 8
  scl: 9
  address: 0x34
  keys:
    - [Backquote, Tab, null, ControlLeft, Digit1, KeyQ, ShiftLeft, null]
    - [Digit2, KeyW, KeyA, AltLeft, Digit3, KeyE, KeyS, KeyZ]
    - [Digit4, KeyR, KeyD, KeyX, Digit5, KeyT, KeyF, KeyC]
    - [Digit6, KeyY, KeyG, KeyV, Digit7, KeyU, KeyH, KeyB]
    - [Digit8, KeyI, KeyJ, KeyN, Digit9, KeyO, KeyK, KeyM]
    - [Digit0, KeyP, KeyL, Comma, Minus, BracketLeft, Semicolon, Period]
    - [Equal, BracketRight, Quote, Slash, Backspace, Backslash, Enter, Space]
sound:
  codec: # an ES8311: switched on, clocked from BCLK times 8, with its DAC at 0 dB
    sda: 8
    scl: 9
    address: 0x18
    init:
      [[0x00, 0x80], [0x01, 0xB5], [0x02, 0x18], [0x0D, 0x01], [0x12, 0x00], [0x13, 0x10], [0x32, 0xBF], [0x37, 0x08]]
