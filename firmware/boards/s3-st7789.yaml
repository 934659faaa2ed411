# Sources: ESP-IDF's pin tables for the chip, and CircuitPython's espressif_esp32s3_devkitc_1_n8r8. The wiring is our own.
# For a module marked N8R8 or N16R8, through the socket marked USB. One marked R2 needs "psramMB: 2" and "psramMode: quad".
title: ESP32-S3 dev board with a 240x240 ST7789
chip: esp32s3
flashMB: 8
psramMB: 8
psramMode: octal
serial: usb
display:
  driver: st7789
  width: 240
  height: 240
  mosi: 11
  sclk: 12
  cs: 10
  dc: 9
  reset: 14
  backlight: 13
  spiMode: 3 # also suits the modules that have no CS pin
  invert: true
buttons: { up: 4, down: 5, left: 6, right: 7, a: 15, b: 16 }
home: [a, b]
sound: { driver: pdm, pin: 17 }
pins:
  led: { pin: 18, mode: pwm }
  knob: { pin: 1, mode: analog }
  light: { pin: 2, mode: analog }
  in: { pin: 8, mode: input, pull: up, activeLow: true }
  out: { pin: 21, mode: pwm }
