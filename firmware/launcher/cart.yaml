# The menu that a device starts in. It is cropped to the display, and draws in whatever part is left.
name: launcher
screen: { width: 320, height: 240, fit: crop }
scenes:
  menu:
    objects:
      menu: { script: menu.js }
