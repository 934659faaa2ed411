# Sources: ESP-IDF's pin tables for the chip, and CircuitPython's makergo_esp32c3_supermini. The wiring is our own.
title: ESP32-C3 dev board with a 128x64 SSD1306
chip: esp32c3
flashMB: 4
serial: usb
display:
  driver: ssd1306
  width: 128
  height: 64
  sda: 6
  scl: 7
  kilohertz: 1000 # beyond the datasheet's 400: lower it if the picture breaks up
buttons: { up: 0, down: 1, left: 3, right: 4, a: 5, b: 20 }
home: [a, b]
sound: { driver: pwm, pin: 10 }
pins:
  led: { pin: 8, mode: pwm, activeLow: true } # the SuperMini's own
  out: { pin: 21, mode: pwm } # the chip also prints here as it starts
