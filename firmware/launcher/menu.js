// The firmware describes the device in this cart's saved data, and acts on the choice that it saves.
// The fallback is for trying it on a desktop.
const device = load("device") ?? {
  left: 0,
  top: 0,
  width: 320,
  height: 240,
  selected: 0,
  carts: ["One", "Two"],
  pins: [[], ["knob", "led"]],
  gesture: "A + B",
};
const { left, top, width, height, carts } = device;
const isTiny = height < 100;
const margin = isTiny ? 1 : 8;
const lineHeight = measureText("M").height + (isTiny ? 0 : 2);
const rowHeight = lineHeight + (isTiny ? 1 : 8);
// Holding A is the way back only on a board that has no other button.
const hasOneButton = device.gesture === "A";
const LONG_PRESS = 30;
const BLACK = "#000000";
const WHITE = "#ffffff";
const ACCENT = isTiny ? WHITE : "#ffc040";

let selected = device.selected;
let hasOverlay = device.overlay;
let heldFrames = 0;
let page = 0;
let message = device.problem ? wrap(device.problem) : null;
const hint = wrap(
  carts.length ? `In a game, hold ${device.gesture} to come back.` : "No games yet. Add one with: cartwheel upload",
);

const pinLines = device.pins.map((names) => (names.length ? wrap(`Pins: ${names.join(", ")}`) : []));
// Room for the longest, so that the list does not jump. A tiny display spares one line.
const pinRows = Math.min(isTiny ? 1 : 3, Math.max(0, ...pinLines.map((lines) => lines.length)));

function wrap(text) {
  const lines = [];
  for (const paragraph of text.split("\n")) {
    // The caret under a line of source would point elsewhere once that line is wrapped.
    if (/^ *\| *\^$/.test(paragraph)) continue;
    let line = "";
    for (const character of paragraph.trim()) {
      if (measureText(line + character).width > width - 2 * margin) {
        const end = line.lastIndexOf(" ") + 1 || line.length;
        lines.push(line.slice(0, end));
        line = line.slice(end);
      }
      line += character;
    }
    lines.push(line);
  }
  return lines;
}

const contentTop = top + (isTiny ? 0 : rowHeight + margin);
const linesPerPage = Math.floor((top + height - contentTop) / lineHeight);

function choose() {
  if (selected === carts.length) hasOverlay = !hasOverlay;
  save("choice", selected);
}

function Update() {
  const wasTapped = justReleased("Space") && heldFrames < LONG_PRESS;
  heldFrames = keys.Space ? heldFrames + 1 : 0;
  const confirms = justPressed("Enter") || (hasOneButton ? heldFrames === LONG_PRESS : justPressed("Space"));
  const forward = justPressed("ArrowDown") || justPressed("ArrowRight") || (hasOneButton && wasTapped);
  const back = justPressed("ArrowUp") || justPressed("ArrowLeft");

  if (message) {
    if ((confirms || forward) && ++page * linesPerPage >= message.length) message = null;
  } else if (carts.length) {
    selected = (selected + forward - back + carts.length + 1) % (carts.length + 1);
    if (confirms) choose();
  }
}

function drawLines(lines, y, color) {
  for (let i = 0; i < lines.length; i++) draw.text(lines[i], left + margin, y + i * lineHeight, color);
}

function drawRow(text, y, background, color) {
  draw.fillRect(left, y, width, rowHeight, background);
  draw.text(text, left + margin, y + (isTiny ? 1 : 5), color);
}

function drawList() {
  const hintTop = top + height - (isTiny ? 0 : hint.length * lineHeight + margin);
  const pinsTop = hintTop - pinRows * lineHeight;
  const rows = Math.max(1, Math.floor((pinsTop - contentTop) / rowHeight));
  const first = selected - (selected % rows);
  for (let i = first; i < first + rows && i <= carts.length; i++) {
    const text = carts[i] ?? `Overlay: ${hasOverlay ? "on" : "off"}`;
    const isSelected = i === selected;
    drawRow(text, contentTop + (i - first) * rowHeight, isSelected ? ACCENT : BLACK, isSelected ? BLACK : WHITE);
  }
  drawLines(pinLines[selected]?.slice(0, pinRows) ?? [], pinsTop, ACCENT);
  if (!isTiny) drawLines(hint, hintTop, "#9090a0");
}

function Draw() {
  if (!isTiny) drawRow(message ? "Stopped. Press A" : "Cartwheel", top, message ? "#b02020" : "#283060", WHITE);
  if (message) drawLines(message.slice(page * linesPerPage, (page + 1) * linesPerPage), contentTop, WHITE);
  else if (carts.length) drawList();
  else drawLines(hint, contentTop, WHITE);
}
