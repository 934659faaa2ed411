# Sources: Waveshare's README, copies of its examples, and CircuitPython's waveshare_esp32_s3_touch_lcd_2.
title: Waveshare ESP32-S3-Touch-LCD-2
chip: esp32s3
flashMB: 16
psramMB: 8
psramMode: octal
serial: usb
raise: [41] # deselects the SD card, which shares the panel's bus
display:
  driver: st7789
  width: 320
  height: 240
  mosi: 38
  sclk: 39
  cs: 45
  dc: 42
  backlight: 1
  madctl: 0x60
  invert: true
buttons: { boot: 0 }
touch: { driver: cst816, sda: 48, scl: 47, swapAxes: true, x: [0, 320], y: [240, 0], pad: true }
home: [boot]
sound: { driver: pdm, pin: 18 }
# The camera's socket has these too: leave it empty.
pins:
  knob: { pin: 2, mode: analog }
  in: { pin: 4, mode: input, pull: up, activeLow: true }
  out: { pin: 6, mode: pwm }
