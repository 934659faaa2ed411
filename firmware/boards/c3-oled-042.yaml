# Sources: 01Space's ESP32-C3-0.42LCD (pin map and examples), and CircuitPython's 01space_lcd042_esp32c3.
title: 01Space ESP32-C3 with a 0.42 inch OLED
chip: esp32c3
flashMB: 4
serial: usb
display:
  driver: ssd1306
  width: 72
  height: 40
  sda: 5
  scl: 6
  columnOffset: 28
  init: [[0xAD, 0x30]] # this panel needs the controller's own current reference
buttons: { a: 9 }
home: [a]
pins:
  knob: { pin: 3, mode: analog }
  in: { pin: 4, mode: input, pull: up, activeLow: true }
  out: { pin: 10, mode: pwm }
