# Sources: Hardkernel's ODROID-GO library, and retro-go's odroid-go.
title: ODROID-GO
chip: esp32
flashMB: 16
psramMB: 4
raise: [22, 25] # deselects the SD card, which shares the panel's bus, and switches the amplifier on
display:
  driver: ili9341
  width: 320
  height: 240
  mosi: 23
  sclk: 18
  cs: 5
  dc: 21
  backlight: 14
  madctl: 0xA8
  init: [[0xB6, 0x0A, 0xA2]]
buttons: { a: 32, b: 33, select: 27, start: 39, menu: 13 }
ladders:
  - { pin: 35, buttons: { up: [3072, 4096], down: [1024, 3071] } }
  - { pin: 34, buttons: { left: [3072, 4096], right: [1024, 3071] } }
home: [menu]
sound: { driver: dac, pin: 26 }
pins:
  led: { pin: 2, mode: pwm }
  in: { pin: 4, mode: input, pull: up, activeLow: true } # on the header
  out: { pin: 15, mode: pwm }
