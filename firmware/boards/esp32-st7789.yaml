# Sources: ESP-IDF's pin tables for the chip, and CircuitPython's doit_esp32_devkit_v1. The wiring is our own.
title: ESP32 dev board with a 240x240 ST7789
chip: esp32
flashMB: 4
display:
  driver: st7789
  width: 240
  height: 240
  mosi: 23
  sclk: 18
  cs: 22
  dc: 21
  reset: 4
  backlight: 19
  spiMode: 3 # also suits the modules that have no CS pin
  invert: true
buttons: { up: 32, down: 33, left: 27, right: 14, a: 13, b: 26 }
home: [a, b]
sound: { driver: pdm, pin: 25 }
pins:
  led: { pin: 2, mode: pwm } # a DOIT DevKit has one here
  knob: { pin: 34, mode: analog }
  light: { pin: 35, mode: analog }
  # A WROVER module has its PSRAM on these two.
  in: { pin: 16, mode: input, pull: up, activeLow: true }
  out: { pin: 17, mode: pwm }
