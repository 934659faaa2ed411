# Sources: CYD2USB in witnessmenow/ESP32-Cheap-Yellow-Display, and 2432S028Rv3 in rzeldent/platformio-espressif32-sunton.
# Some units need "invert: true" under "display": docs/porting.md says how.
title: Cheap Yellow Display with two USB sockets
inherit: cyd
display: { driver: st7789, spiMode: 3, madctl: 0x60 }
