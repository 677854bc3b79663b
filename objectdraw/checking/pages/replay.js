// The player of a failed check's replay. It opens at the moment that the check judged.

const STILL_AFTER = 300; // Milliseconds without a change, after which the player says so.
const LONGEST_STEP = 100;
const LARGEST_CLOSE_UP = 70; // Pixels. Anything larger is plain to see without one.
const MARGIN = 12;

const PLAYER = `
  <div class="screens">
    <div class="screen yours"><b>Your program</b><canvas role="img"></canvas></div>
    <div class="screen model"><b>The model solution</b><canvas role="img"></canvas></div>
  </div>
  <p class="status"></p>
  <div class="controls">
    <button class="play">Play</button>
    <input type="range" step="any" aria-label="Time"><output></output>
  </div>
  <div class="controls">
    <button class="back">Step back</button>
    <button class="on">Step on</button>
    <button class="judged">Judged moment</button>
    <select aria-label="Speed">
      <option value="1">Full speed</option>
      <option value="0.25">Quarter speed</option>
      <option value="0.05">Very slow</option>
    </select>
    <button class="enlarge" aria-pressed="false">Enlarge</button>
  </div>
  <figcaption>
    <div class="close-up"><b>Close-up</b><canvas role="img" aria-label="A close-up of the marks"></canvas></div>
    <ul class="key"></ul>
  </figcaption>`;

const inMs = (time) => `${Math.round(time)} ms`;

function isByAnEdge([, left, top, right, bottom], [, ...other]) {
  const [l, t, r, b] = [left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN];
  const overlaps = l < other[2] && other[0] < r && t < other[3] && other[1] < b;
  return overlaps && !(other[0] < l && other[1] < t && r < other[2] && b < other[3]);
}

class Player {
  constructor(figure, images) {
    const clip = (this.clip = JSON.parse(figure.querySelector("script").textContent));
    figure.insertAdjacentHTML("beforeend", PLAYER);
    this.find = (selector) => figure.querySelector(selector);
    this.yours = new Reel(clip, images);
    this.model = clip.model && new Reel(clip.model, images);
    this.marks = clip.marks.map((mark, index) => ({
      ...mark,
      color: mark.expected ? EXPECTED_COLOR : MARK_COLORS[index % MARK_COLORS.length],
    }));
    this.frame = null;
    if (!this.model) this.find(".model").remove();
    if (clip.unopened) this.find(".yours > b").append(" opens no window, so the check opened this one");
    Object.assign(this.find("input"), { min: clip.start, max: clip.end });
    this.listen(figure);
    this.writeKey();
    this.show(clip.moment);
  }

  listen(figure) {
    const { find, clip } = this;
    find(".play").onclick = () => this.playOrPause();
    find(".back").onclick = () => this.step(-1);
    find(".on").onclick = () => this.step(1);
    find(".judged").onclick = () => this.stopAt(clip.moment);
    find("input").oninput = () => this.stopAt(find("input").valueAsNumber);
    find(".enlarge").onclick = () => {
      find(".enlarge").setAttribute("aria-pressed", figure.classList.toggle("large"));
      this.show(this.time);
    };
    find("input").onkeydown = (event) => {
      const act = {
        " ": () => this.playOrPause(),
        ArrowLeft: () => this.step(-1),
        ArrowRight: () => this.step(1),
      }[event.key];
      if (!act) return;
      event.preventDefault();
      act();
    };
  }

  playOrPause() {
    const { start, end, moment } = this.clip;
    if (this.frame !== null) return this.stopAt(this.time);
    const isFresh = !this.hasPlayed && this.time === moment;
    if (isFresh || this.time >= end) this.show(start);
    this.hasPlayed = true;
    let before = null;
    const tick = (now) => {
      const time = this.time + (now - (before ?? now)) * this.find("select").value;
      before = now;
      if (time >= end) return this.stopAt(end);
      this.show(time);
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
    this.find(".play").textContent = "Pause";
  }

  // To the next change in that direction, or a little way if nothing changes soon.
  step(direction) {
    const times = [...this.clip.steps.map(([time]) => time), this.clip.moment];
    const gaps = times.map((time) => (time - this.time) * direction).filter((gap) => gap > 1e-6);
    this.stopAt(this.time + direction * Math.min(LONGEST_STEP, ...gaps));
  }

  stopAt(time) {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    this.find(".play").textContent = "Play";
    this.show(time);
  }

  show(time) {
    const { find, yours, model } = this;
    yours.windTo(Math.round(time * 1e6) / 1e6);
    this.time = find("input").value = yours.time;
    find("output").value = inMs(this.time);
    find("input").setAttribute("aria-valuetext", inMs(this.time));
    find(".status").textContent = this.status();
    this.draw(find(".yours canvas"), yours, this.marks);
    if (model) {
      model.windTo(this.time + model.clip.offset);
      this.draw(find(".model canvas"), model, []);
    }
    this.drawCloseUp();
  }

  draw(canvas, reel, marks) {
    // Each window takes its share of the row, so that both are shown at one scale.
    canvas.parentNode.style.setProperty("--width", reel.surround[0][0]);
    canvas.parentNode.classList.toggle("crashed", reel.time >= (reel.clip.crash ?? Infinity));
    drawPicture(canvas, reel, marks);
    const texts = reel.texts().slice(0, 12).map((text) => `“${text}”`).join(", ") || "nothing";
    const count = [...reel.shapes.values()].filter(({ figures }) => figures.length).length;
    canvas.ariaLabel = `At ${inMs(reel.time)} the window shows ${count} shapes, and says ${texts}.`;
  }

  // A mistake of two pixels cannot be seen at life size.
  drawCloseUp() {
    const side = ([, left, top, right, bottom]) => Math.max(right - left, bottom - top);
    const places = this.marks.map((mark) => placeOf(mark, this.clip.moment)).filter(Boolean);
    const place = places
      .sort((a, b) => side(a) - side(b))
      .find((a) => side(a) <= LARGEST_CLOSE_UP && places.some((b) => a !== b && isByAnEdge(a, b)));
    this.find(".close-up").hidden = !place;
    if (!place) return;
    const [, left, top, right, bottom] = place;
    const [[x, y], size] = [this.yours.surround[1], side(place) + 2 * MARGIN];
    const view = [x + (left + right - size) / 2, y + (top + bottom - size) / 2, size, size];
    drawPicture(this.find(".close-up canvas"), this.yours, this.marks, view);
  }

  status() {
    const { time, clip, yours } = this;
    const action = clip.actions.findLast(([at]) => at <= time);
    return [
      time === clip.moment && "This is the moment that the check judged.",
      action && `At ${inMs(action[0])} the check ${action[1]}.`,
      clip.crash !== null && time >= clip.crash && `An error came at ${inMs(clip.crash)}.`,
      time - yours.changedAt > STILL_AFTER && `Nothing has moved since ${inMs(yours.changedAt)}.`,
    ].filter(Boolean).join(" ");
  }

  writeKey() {
    const add = (color, kind, words) => {
      const item = this.find(".key").appendChild(document.createElement("li"));
      item.append(Object.assign(document.createElement("span"), { className: kind }), words);
      item.firstChild.style.borderColor = color;
    };
    for (const mark of this.marks) {
      const [time, left, top, right, bottom] = (placeOf(mark, this.clip.moment) ?? mark.places[0]).map(Math.round);
      const where = `x from ${left} to ${right}, y from ${top} to ${bottom}`;
      const hasGone = mark.follows && mark.vanished !== null;
      const ending = hasGone ? `. It went out of sight at ${inMs(mark.vanished)}` : "";
      if (mark.expected) add(mark.color, "dashed", `Where it should have been: ${where}.`);
      else add(mark.color, "", `“${mark.label}” at ${inMs(time)}: ${where}${ending}.`);
    }
    if (this.marks.some((mark) => mark.follows)) add("#666", "dotted", "The way that it came.");
    if (this.clip.actions.some((action) => action.length > 2)) {
      add(CLICK_COLOR, "ring", "Where the check used the mouse, as you would. It may try many times.");
    }
  }
}

// A page can have dozens of replays, so each is set up when it comes into view.
async function setUpReplays(root) {
  for (const section of root.querySelectorAll(".failures")) {
    const images = JSON.parse(section.querySelector(":scope > script").textContent).map((png) =>
      Object.assign(new Image(), { src: `data:image/png;base64,${png}` }));
    await Promise.allSettled(images.map((image) => image.decode()));
    const setUp = (figure) => (figure.player ??= new Player(figure, images));
    const watcher = new IntersectionObserver(
      (entries) => entries.forEach((entry) => entry.isIntersecting && setUp(entry.target)),
      { rootMargin: "1500px" },
    );
    section.querySelectorAll(".replay").forEach((figure) => watcher.observe(figure));
    window.onbeforeprint = () => section.querySelectorAll("[open] .replay").forEach(setUp);
  }
}

// A link to a folded check unfolds it.
addEventListener("hashchange", () => document.querySelector("details:target")?.setAttribute("open", ""));
setUpReplays(document);
