// Small carts that between them hold every kind of record and make every kind of call, for the fuzzers to start from.
import { callNumbers } from "../../runtime/abi/index.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { sineOf, wavOf } from "../audio/listen.js";
import { BARS } from "../graphics/scenes.js";
import { paint, pngOf } from "../import/support.js";
import { oneScene } from "../support/carts.js";

const screen = { width: 61, height: 47 };
const PICTURES = {
  "few.png": pngOf(paint(16, 8, (x, y) => [x % 2 ? 255 : 0, y % 2 ? 255 : 0, 0, 255])),
  "many.png": pngOf(paint(10, 7, (x, y) => [x * 25, y * 35, 90, (x + y) % 5 ? 255 : 0])),
};
const IMAGES = {
  few: { file: "few.png", frameWidth: 8, animations: { glow: { frames: [0, 1], fps: 30 } } },
  many: { file: "many.png", frameWidth: 5 },
};
const TRIANGLE = JSON.parse('{"polygon":[[0,8],[4,0],[8,6]]}');
const small = (x, y, more) => ({ x, y, w: 8, h: 8, ...more });
const map = {
  tileSize: 8,
  legend: {
    "#": { solid: true, image: "few" },
    "-": { oneWay: true, color: "red" },
    "^": { trigger: true, tag: "spikes", damage: 2 },
    "/": { slope: [0, 1], color: "gray" },
    a: { image: "few", animation: "glow", flipX: true },
  },
  layers: [
    { image: "many", repeatX: true, repeatY: true, parallax: 0.3, opacity: 0.5 },
    { rows: ["a.......", "........", ".--....#", "..^./###", "########"] },
  ],
};

/** Frame N runs the Nth of `turns`. */
function sample(scene, turns, { hooks = "", files, frames = turns.length + 2, press, ...more } = {}) {
  const script = `const the = getObjectByName, turns = [${turns.map((code) => `(obj) => { ${code} }`)}];
    function Update(obj) { turns[time.frame - 1]?.(obj); }
    ${hooks}`;
  const objects = { ...scene.objects, it: { ...scene.objects?.it, script: "it.js" } };
  const manifest = { screen, ...more, assets: { ...IMAGES, ...more.assets } };
  return {
    files: oneScene({ ...scene, objects }, { "it.js": script, ...PICTURES, ...files }, manifest),
    frames,
    press,
  };
}

const objects = sample(
  {
    objects: {
      it: { persistent: true },
      top: small(0, 0, { children: { middle: { children: { low: { localX: 3 } } } } }),
    },
  },
  [
    `obj.made = spawn("pair", { x: 3, name: "made up", tag: "new" }); spawn({ text: "hi", w: 4 }); obj.type = "a type";
     setParent(obj.made, the("low")); getParent(obj.made); getAllChildren(the("top"), true); Timer(0.01, () => {});`,
    `getObjectsByTag("new"); countObjects("new"); setPosition(the("top"), 5, 5); the("top").rotation = 40;
     the("middle").active = false; isKeyPressed("jump"); sendMessage("nobody", "hi"); time.scale = 0.5; time.now;`,
    `the("middle").active = true; destroyObject(the("middle")); the("top").localX = 2; obj.name; scene.name;
     for (const slip of [() => CallFunction(obj, "None"), () => spawn({ script: "no" + obj.x })]) try { slip(); } catch {}`,
    `for (const name of "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 cbrt atan2 pow hypot random".split(" "))
       Math[name](0.7, 3);
     loadScene("other");`,
  ],
  {
    controls: { jump: ["Space", "pad1.a"] },
    prefabs: { pair: small(0, 0, { children: { half: small(0, 0, { shape: "circle" }) } }) },
    scenes: { other: { map, bounds: "map", objects: { a: { inherit: "pair" } } } },
    press: "Space@2-3",
  },
);

const walkers = sample(
  {
    map,
    gravity: 3000,
    objects: {
      it: small(20, 22, { vx: 200, stepHeight: 4, shape: "capsule", w: 6 }),
      lift: small(8, 10, { static: true, w: 14, h: 3 }),
      rider: small(9, 2, { passThrough: ["ghost"] }),
      ball: small(34, 8, { shape: "circle", body: "rigid", restitution: 0.5, vy: 200 }),
      zone: small(24, 16, { trigger: true, tag: "ghost", vx: 30 }),
      hill: small(0, 24, { static: true, shape: { heights: [1, 6, 3] } }),
    },
  },
  [
    'the("lift").x += 2; raycast(0, 0, 50, 40); overlapBox(0, 0, 40, 40); overlapCircle(20, 20, 15);',
    'the("lift").y -= 2; getContacts(obj); obj.groundNormal; tileAt(3, 35); getTile(2, 3); setTile(3, 4, "/");',
    'the("lift").y += 9; the("rider").x += 9; setTile(0, 0, null); the("ball").w = 12; obj.dropThrough = true;',
    `$kernel(${callNumbers.isOnOneWay}, 1); $kernel(${callNumbers.isOnLadder}, 1, "spikes", 1);`,
    'obj.y += 6; the("zone").trigger = false; the("hill").static = false; the("ball").collisionMask = 2;',
  ],
  { frames: 8, hooks: "function OnCollision() {} function OnTriggerExit() {} function OnCrush() {}" },
);

const rigid = { body: "rigid", friction: 0.5 };
const bodies = sample(
  {
    bounds: "screen",
    objects: {
      it: small(2, 39, { vx: 120 }),
      a: small(11, 39, rigid),
      b: small(12, 31, { ...rigid, mass: "auto", image: "few" }),
      c: small(20, 38, { ...rigid, shape: TRIANGLE, vx: -60 }),
      d: small(40, 9, { ...rigid, shape: "circle" }),
      peg: small(30, 0, { static: true, oneWay: true }),
    },
    joints: [{ a: "peg", b: "d", maxDistance: 12 }],
  },
  [
    'obj.joint = addJoint(the("d"), the("b"), { distance: 20, anchorA: [1, 1] }); applyImpulse(the("d"), 90, -40);',
    `the("a").shape = ${JSON.stringify(TRIANGLE)}; the("a").shape; the("b").mass = 9; the("c").passThrough = ["x"];`,
    'obj.joint.remove(); the("c").body = "kinematic"; destroyObject(the("peg")); setPosition(the("d"), 12, 36);',
  ],
  { frames: 7, hooks: "function FilterContact() { return time.frame % 2 > 0; } function OnCollisionExit() {}" },
);

const dynamic = { body: "dynamic", friction: 0.5 };
const tumblers = sample(
  {
    map,
    objects: {
      it: small(2, 22, { vx: 120 }),
      crate: small(11, 22, { ...dynamic, rotation: 20 }),
      wheel: small(20, 12, { ...dynamic, shape: "circle" }),
      wedge: small(32, 10, { ...dynamic, shape: TRIANGLE, vx: -60 }),
      pill: small(44, 4, { ...dynamic, shape: "capsule", h: 14 }),
      peg: small(44, 0, { static: true }),
    },
  },
  [
    `obj.axle = addJoint(the("crate"), the("wheel"), { type: "wheel", motorSpeed: 90 }); applyTorque(the("wedge"), 900);
     addJoint(the("peg"), the("pill"), { type: "hinge", at: [48, 4], minAngle: -30, maxAngle: 30 });`,
    'obj.axle.motorTorque = 500; obj.axle.angle; addJoint(the("wedge"), the("wheel"), { type: "weld" }); raycast(0, 0, 50, 40);',
    'addJoint(the("peg"), the("crate")).setLength(9); worldPoint(the("wedge"), 1, 2); localPoint(the("pill"), 3, 4);',
    'obj.axle.remove(); the("crate").rotation = 70; destroyObject(the("peg"));',
  ],
  { frames: 6, hooks: "function OnCollision() {}" },
);

const halfRate = sample(
  {},
  [
    'wait(0.01); try { waitUntil(null); } catch {} writePin("led", readPin("knob")); setBrightness(0.5);',
    'redraw("box"); writePin("led", true); time.scale;',
    "redraw();",
  ],
  {
    stepRate: 30,
    pins: ["led", "knob"],
    hooks: 'function Draw() { drawKept("box", () => { draw.fillRect(9, 9, 9, 30, "red"); draw.text("hi", 2, 2); }); }',
  },
);

const look = (more) => small(20, 20, { collision: false, ...more });
const pictures = sample(
  {
    objects: {
      it: look({ image: "few", animation: "glow" }),
      turned: look({ image: "many", rotation: 30, scaleX: 3, opacity: 0.5, flipY: true }),
      round: look({ shape: "capsule", h: 30, rotation: 10, layer: 3 }),
      spike: look({ shape: TRIANGLE, scaleY: 4, fixed: true }),
      words: look({ text: "xé-x x", font: "bars", textWrap: true, textAlign: "center" }),
    },
  },
  [
    'setPalette({ red: "blue" }, "few"); measureText("a b c", { width: 9 }); getObjectAt(22, 22); obj.pivot = [1, 2];',
    'setPalette(["black", "#123", "white"]); the("words").text = "Über"; the("words").font = ""; obj.color = "hsl(9 50% 50%)";',
    'obj.image = "many"; obj.frame = 1; obj.imageOffset = [2, 2]; obj.color; the("words").rotation = 80;',
  ],
  {
    ...BARS,
    hooks: `function Draw() {
      if (time.frame % 2) return;
      draw.pixel(1, 1, "red"); draw.line(0, 0, 60, 40); draw.rect(2, 2, 50, 40); draw.fillRect(9, 9, 9, 30, "#fff3");
      draw.circle(30, 20, 15); draw.fillCircle(30, 20, 9); draw.triangle(0, 0, 50, 9, 9, 40); draw.fillTriangle(0, 0, 50, 9, 9, 40);
      draw.text("a b-c", 9, 20, "white", { scale: 2, width: 30, align: "right" }); draw.image("few", 9, 20, { scale: 3, rotation: 20 });
    }`,
  },
);

const effects = sample(
  { map, camera: { follow: "it", smoothing: 0.1, deadZone: 9 }, objects: { it: look() } },
  [
    `camera.shake(5, 0.3); fadeIn(0.03, "navy"); obj.fuel = 0;
     tween(obj, { x: 50, color: "orange", fuel: 1 }, 0.03, { easing: "easeInOutElastic", yoyo: true, onDone() {} });
     emitParticles({ from: obj, rate: 300, gravity: 90, drag: 2, size: [1, 5], fade: true, color: ["red", "white"] });`,
    `emitParticles({ x: 20, y: [0, 40], count: 9, image: "many", life: 0.05, layer: 2, fixed: true });
     camera.follow(obj, { bounds: [0, 0, 90, 90], offsetX: 3 }); tween({ a: 0 }, { a: 1 }, 1, { repeat: 2, delay: 0.01 });`,
    'camera.x += 4; stopTweens(obj, "x"); stopParticles(); fadeToScene("main", 0, 0.02);',
  ],
  { frames: 7 },
);

const sounds = sample(
  { music: "tune" },
  [
    `playTone({ wave: "noise", frequency: 900, endFrequency: 90, attack: 0.01, decay: 0.01, sustain: 0.5, vibrato: 2 });
     playSound("wave", { pitch: 1.3, loop: true }); playSound("beep"); playTone({ wave: "sine", duration: 0.02 });`,
    'playSound("tune", { pitch: 16 }); isPlaying("wave"); setVolume(0.9, 0.5); playMusic("wave");',
    'stopSound("wave"); stopMusic(0.02);',
  ],
  {
    assets: {
      wave: "wave.wav",
      beep: { tone: { wave: "triangle", duration: 0.03 } },
      tune: { music: "tempo=600 a: sound=wave vibrato=4 C4 B5 x b: wave=saw B3 - C2" },
    },
    files: { "wave.wav": wavOf(sineOf(300, 0.02)) },
  },
);

const button = { widget: "button", text: "Go" };
const widgets = sample(
  {
    objects: {
      page: {
        ...{ widget: "panel", uiLayout: "vertical", uiAnchor: "fill", text: "Page" },
        children: {
          grid: {
            uiLayout: "grid",
            uiColumns: 2,
            children: { a: button, b: { widget: "checkbox", text: "On" }, c: button },
          },
          list: {
            uiLayout: "vertical",
            h: 12,
            children: { d: button, e: button, f: { widget: "label", text: "Note" } },
          },
        },
      },
      it: { uiLayout: "custom", children: { g: button } },
    },
  },
  [
    'onClick(the("a"), () => {}); setTheme({ accent: "red" });',
    'the("e").focused = true; the("c").disabled = true; the("f").uiAnchor = "bottom";',
    'destroyObject(the("d")); setParent(the("b"), the("list"));',
  ],
  { frames: 7, hooks: "function Layout() {}", press: "ArrowDown@2,Space@3,Pointer@4-5,ArrowUp@5,ArrowRight@6" },
);

const menus = {
  files: packagePath("scripts-examples/menus"),
  frames: 14,
  press: "ArrowUp@2,Space@4,Space@8,ArrowDown@10,Space@12",
};

export const SAMPLES = [objects, walkers, bodies, tumblers, halfRate, pictures, effects, sounds, widgets, menus];
