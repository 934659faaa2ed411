# Sources: ESP-IDF's pin tables for the chip, and CircuitPython's makergo_esp32c3_supermini. The wiring is our own.
# The C3 has few pins: tie the module's BLK to 3.3 V, and its CS, if it has one, to ground.
title: ESP32-C3 dev board with a 240x240 ST7789
chip: esp32c3
flashMB: 4
serial: usb
display:
  driver: st7789
  width: 240
  height: 240
  mosi: 7
  sclk: 6
  dc: 10
  reset: 21
  spiMode: 3
  invert: true
buttons: { up: 0, down: 1, left: 3, right: 4, a: 5, b: 20 }
home: [a, b]
# The only pins left are strapping pins. This one is safe behind a capacitor, which cannot hold it low at reset.
sound: { driver: pdm, pin: 8 }
pins:
  led: { pin: 2, mode: pwm, activeLow: true } # a strapping pin: an LED from 3.3 V cannot hold it low at reset
