# Sources: M5Stack's M5Unified and M5GFX, and CircuitPython's m5stack_core_fire.
title: M5Stack Fire
chip: esp32
flashMB: 16
psramMB: 8
raise: [4] # deselects the SD card, which shares the panel's bus
display:
  driver: ili9341 # an ILI9342C: the same commands, with its memory in landscape
  width: 320
  height: 240
  mosi: 23
  sclk: 18
  cs: 14
  dc: 27
  reset: 33
  backlight: 32
  madctl: 0x08
  invert: true
buttons: { left: 39, a: 38, right: 37 }
home: [left, right]
sound: { driver: dac, pin: 25 }
# Port B.
pins:
  knob: { pin: 36, mode: analog }
  out: { pin: 26, mode: pwm }
