// Draws one picture of a replay: the window, the check's clicks, and the marks on what it judged.

const FACES = {
  sans: "Helvetica, Arial, sans-serif",
  serif: "'Times New Roman', Times, serif",
  mono: "'Courier New', monospace",
};
const PANEL_COLOR = "#eceef1";
const CLICK_COLOR = "#e8178a";
const EXPECTED_COLOR = "#008a2e";
const MARK_COLORS = ["#e56a00", "#0068e0", "#9b30d9", "#00889b", "#8a6d00", "#666666"];
const OUTSIDE_VEIL = "#b9c0c9a0";

function drawFigure(pen, [kind, points, color, lineWidth, ...rest], images) {
  const [left, top, right, bottom] = points;
  pen.fillStyle = pen.strokeStyle = color || PANEL_COLOR;
  if (kind === "image") {
    const [number, ...size] = rest;
    return images[number] ? pen.drawImage(images[number], left, top, ...size) : null;
  }
  if (kind === "text") {
    const [text, face, style, size] = rest;
    pen.font = `${style & 2 ? "italic" : ""} ${style & 1 ? "bold" : ""} ${size}px ${FACES[face]}`;
    return pen.fillText(text, left, top, Math.max(right - left, 1));
  }
  pen.beginPath();
  if (kind === "rectangle") {
    pen.rect(left, top, right - left, bottom - top);
  } else if (kind === "oval") {
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    pen.ellipse(left + across, top + down, Math.abs(across), Math.abs(down), 0, 0, 2 * Math.PI);
  } else {
    for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
    if (kind === "polygon") pen.closePath();
  }
  pen.lineWidth = lineWidth;
  lineWidth ? pen.stroke() : pen.fill("evenodd");
}

function drawShapes(pen, reel) {
  for (const { figures, dx, dy } of reel.shapes.values()) {
    pen.translate(dx, dy);
    figures.forEach((figure) => drawFigure(pen, figure, reel.images));
    pen.translate(-dx, -dy);
  }
}

// What lies outside the window is drawn faintly, or a mark there would outline nothing.
function drawOutside(pen, reel, view) {
  const [left, top] = reel.surround[1];
  pen.translate(left, top);
  drawShapes(pen, reel);
  pen.translate(-left, -top);
  pen.fillStyle = OUTSIDE_VEIL;
  pen.fillRect(...view);
}

// Leaves the pen measuring from the corner of the program's canvas, as marks and clicks do.
function drawWindow(pen, reel) {
  const [size, [left, top, width, height], background, widgets, isClosed] = reel.surround;
  pen.fillStyle = PANEL_COLOR;
  pen.fillRect(0, 0, ...size);
  widgets.forEach((figure) => drawFigure(pen, figure, reel.images));
  pen.translate(left, top);
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
  pen.fillStyle = background;
  pen.fill();
  drawShapes(pen, reel);
  pen.restore();
  if (isClosed) {
    // Otherwise a window that has closed would look like one that stays open.
    drawFigure(pen, ["rectangle", [-left, -top, size[0] - left, size[1] - top], "#555555", 0]);
    drawFigure(pen, ["text", [20, 44, 300, 44], "#ffffff", 0, CLOSED, "sans", 0, 20]);
  }
}

// A white edge makes a line show on any colour. `unit` is one pixel of the page.
function strokeWithEdge(pen, color, unit) {
  for (const [style, width] of [["#fff", 3.5], [color, 1.8]]) {
    Object.assign(pen, { strokeStyle: style, lineWidth: width * unit });
    pen.stroke();
  }
}

// Only the latest, which stays, as it may be what is being judged.
function drawClick(pen, reel, unit) {
  const [, , x, y] = reel.clip.actions.findLast(([time]) => time <= reel.time) ?? [];
  if (x === undefined) return;
  pen.beginPath();
  pen.arc(x, y, 24, 0, 2 * Math.PI); // Wide and hollow, so that it hides nothing.
  strokeWithEdge(pen, CLICK_COLOR, unit);
}

function drawMark(pen, mark, time, unit) {
  const place = placeOf(mark, time);
  if (!place) return;
  const [, left, top, right, bottom] = place;
  pen.save();
  if (mark.follows) {
    pen.beginPath();
    for (const [at, l, t, r, b] of mark.places) if (at <= time) pen.lineTo((l + r) / 2, (t + b) / 2);
    pen.setLineDash([1 * unit, 3 * unit]);
    Object.assign(pen, { strokeStyle: mark.color, lineWidth: 1.5 * unit });
    pen.stroke();
  }
  pen.globalAlpha = hasGone(mark, time) ? 0.5 : 1;
  pen.setLineDash(mark.expected ? [5 * unit, 3 * unit] : []);
  pen.beginPath();
  pen.rect(left - unit, top - unit, right - left + 2 * unit, bottom - top + 2 * unit);
  if (mark.expected) {
    pen.fillStyle = `${mark.color}30`; // A tint, as dashes alone are lost on a busy picture.
    pen.fill();
  }
  strokeWithEdge(pen, mark.color, unit);
  pen.restore();
}

// [time, left, top, right, bottom], or nothing if the mark's thing has yet to appear.
function placeOf(mark, time) {
  return mark.follows ? mark.places.findLast(([at]) => at <= time) : mark.places[0];
}

function hasGone(mark, time) {
  return mark.follows && mark.vanished !== null && time >= mark.vanished;
}

// `view` is the part of the window to fill the canvas with: [left, top, width, height].
function drawPicture(canvas, reel, marks, view = [0, 0, ...reel.surround[0]]) {
  const [left, top, width, height] = view;
  const shownWidth = canvas.clientWidth || width;
  const zoom = Math.min((2 * shownWidth) / width, 4000 / height);
  [canvas.width, canvas.height] = [Math.round(width * zoom), Math.round(height * zoom)];
  const pen = canvas.getContext("2d");
  pen.imageSmoothingEnabled = false;
  pen.scale(zoom, zoom);
  pen.translate(-left, -top);
  const [across, down] = reel.surround[0];
  if (left < 0 || top < 0 || left + width > across || top + height > down) drawOutside(pen, reel, view);
  drawWindow(pen, reel);
  drawClick(pen, reel, width / shownWidth);
  for (const mark of marks) drawMark(pen, mark, reel.time, width / shownWidth);
}
