# Some units need "invert: true" under "display": docs/porting.md says how.
title: Cheap Yellow Display with two USB sockets
inherit: cyd
display: { driver: st7789, spiMode: 3, madctl: 0x60 }
