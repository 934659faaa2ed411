name: menus
title: Menus

assets:
  night: night.png
  tick: { tone: { wave: triangle, frequency: 880, duration: 0.05 } }
  chime: { music: "tempo=200 steps=4 duty=0.25 E5 B5 - -" }
  stroll: stroll.song

prefabs:
  # Each page is a panel in the middle of the screen, and one is active at a time.
  page: { widget: panel, uiLayout: vertical, uiAnchor: center, tag: page, active: false }
  back: { widget: button, text: Back, opens: home }

scenes:
  main:
    map: { layers: [{ image: night }] }
    music: stroll
    objects:
      sky: { script: scripts/sky.js }
      ui:
        uiLayout: vertical
        uiAnchor: fill
        script: scripts/pages.js
        children:
          status: { widget: label, uiAnchor: bottom, text: "Arrows and A, or tap" }
          home:
            inherit: page
            active: true
            text: MENUS
            w: 140
            children:
              toSpells: { widget: button, text: Ring menu, opens: spells }
              toLevels: { widget: button, text: Grid, opens: levels }
              toShop: { widget: button, text: Long list, opens: shop }
              toOptions: { widget: button, text: Options, opens: options }
              talk: { widget: button, text: Dialog, script: scripts/talk.js }
          spells:
            inherit: page
            uiLayout: custom
            w: 200
            h: 180
            script: scripts/ring.js
            children:
              fire: { widget: button, text: Fire, color: "#8c2418" }
              frost: { widget: button, text: Frost, color: "#18508c" }
              vine: { widget: button, text: Vine, color: "#1c6428" }
              gale: { widget: button, text: Gale, color: "#28646c" }
              hex: { widget: button, text: Hex, color: "#5c2484" }
              leaveSpells: { inherit: back }
          levels:
            inherit: page
            text: Pick a level
            children:
              levelGrid: { uiLayout: grid, uiColumns: 4, script: scripts/levels.js }
              leaveLevels: { inherit: back }
          shop:
            inherit: page
            text: Shop
            w: 150
            children:
              wares: { uiLayout: vertical, h: 110, script: scripts/shop.js }
              leaveShop: { inherit: back }
          options:
            inherit: page
            text: Options
            children:
              music: { widget: checkbox, text: Music, checked: true, script: scripts/music.js }
              warm: { widget: checkbox, text: Warm colours, script: scripts/theme.js }
              online: { widget: checkbox, text: Play online, disabled: true }
              leaveOptions: { inherit: back }
