# Sources: witnessmenow/ESP32-Cheap-Yellow-Display, and rzeldent/platformio-espressif32-sunton. Neither is the maker's.
# A later revision, with two USB sockets, is cyd-2usb.
title: Cheap Yellow Display (ESP32-2432S028R)
chip: esp32
flashMB: 4
display:
  driver: ili9341
  width: 320
  height: 240
  mosi: 13
  sclk: 14
  cs: 15
  dc: 2
  backlight: 21
  megahertz: 24
  madctl: 0x28
buttons: { boot: 0 }
touch: { driver: xpt2046, sclk: 25, mosi: 32, miso: 39, cs: 33, irq: 36, swapAxes: true, pad: true }
home: [boot]
sound: { driver: dac, pin: 26 }
pins:
  led: { pin: 4, mode: pwm, activeLow: true } # the red of the LED on the back
  green: { pin: 16, mode: pwm, activeLow: true }
  blue: { pin: 17, mode: pwm, activeLow: true }
  light: { pin: 34, mode: analog, activeLow: true } # its voltage falls as the light grows
  knob: { pin: 35, mode: analog } # on P3
  in: { pin: 27, mode: input, pull: up, activeLow: true } # on CN1
  out: { pin: 22, mode: pwm } # on both
