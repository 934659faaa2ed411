# Sources: Adafruit's definition of it in CircuitPython, and Zephyr's adafruit_feather_esp32s3_tft_reverse.
title: Adafruit Feather ESP32-S3 Reverse TFT
chip: esp32s3
flashMB: 4
psramMB: 2
serial: usb
raise: [7] # powers the display
display:
  driver: st7789
  width: 240
  height: 135
  mosi: 35
  sclk: 36
  cs: 42
  dc: 40
  reset: 41
  backlight: 45
  madctl: 0x60
  invert: true
buttons: { left: 0, a: 1, right: 2 } # D0, D1 and D2
buttonsActiveHigh: [a, right] # as in Adafruit's examples. Zephyr has all three low
home: [left, right]
sound: { driver: pdm, pin: 12 }
pins:
  led: { pin: 13, mode: pwm }
  knob: { pin: 8, mode: analog } # A5
  in: { pin: 5, mode: input, pull: up, activeLow: true }
  out: { pin: 6, mode: pwm }
