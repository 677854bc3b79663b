// The player of a failed check's replay. It opens at the moment that the check judged.

const LONGEST_STEP = 100; // Milliseconds.
const SHORTEST_PLAY = 1000; // A clip that would be over sooner is played slowly at first.
const LONGEST_LULL = 1500; // Playing skips the middle of a longer time in which nothing happens.
const LARGEST_CLOSE_UP = 70; // Pixels. Anything larger is plain to see without one.
const MARGIN = 12;
const LEAST_ENLARGEMENT = 1.5;

const PLAYER = `
  <div class="player">
    <div class="screens">
      <div class="screen yours"><b>Your program</b><div class="pane"><canvas role="img"></canvas></div></div>
      <div class="screen model"><b>The model solution</b><div class="pane"><canvas role="img"></canvas></div></div>
    </div>
    <p class="status"></p>
    <div class="controls">
      <div>
        <button class="play">Play</button>
        <input type="range" step="any" aria-label="Time"><span class="clock" aria-hidden="true"></span>
      </div>
      <div>
        <button class="back">Step back</button>
        <button class="on">Step on</button>
        <button class="judged">Judged moment</button>
        <select aria-label="Speed">
          <option value="1">Full speed</option>
          <option value="0.25">Quarter speed</option>
          <option value="0.05">Very slow</option>
        </select>
        <button class="enlarge">Enlarge</button>
      </div>
    </div>
    <p class="spoken" role="status"></p>
  </div>
  <dialog aria-label="The replay, enlarged"></dialog>
  <div class="caption">
    <div class="close-up"><b>Close-up</b><canvas role="img" aria-label="A close-up of the marks"></canvas></div>
    <div class="words">
      <ul class="key" aria-label="What is marked"></ul>
      <details class="story"><summary>What happens, in words</summary><ul></ul></details>
    </div>
  </div>`;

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
    if (clip.model?.needed_fewer) this.find(".model > b").append(", which needed fewer tries");
    if (clip.unopened) this.find(".yours > b").append(" opens no window, so the check opened this one");
    Object.assign(this.find("input"), { min: clip.start, max: clip.end });
    const speeds = [...this.find("select").options];
    const isSlowEnough = ({ value }) => clip.end - clip.start >= SHORTEST_PLAY * value;
    (speeds.find(isSlowEnough) ?? speeds[0]).selected = true;
    this.listen();
    this.show(clip.moment);
    this.writeKey();
    this.writeStory();
  }

  listen() {
    const { find, clip } = this;
    find(".play").onclick = () => this.playOrPause();
    find(".back").onclick = () => this.step(-1);
    find(".on").onclick = () => this.step(1);
    find(".judged").onclick = () => this.stopAt(clip.moment);
    find("input").oninput = () => this.stopAt(find("input").valueAsNumber);
    find(".enlarge").onclick = () => (find("dialog").open ? find("dialog").close() : this.enlarge());
    find("dialog").onclose = () => this.shrink();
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

  // The player fills the screen. If that leaves too little room, its pictures scroll.
  enlarge() {
    const { find } = this;
    const scale = find(".yours canvas").clientWidth / this.viewOf(this.yours)[2];
    find("dialog").style.setProperty("--least-scale", LEAST_ENLARGEMENT * scale);
    find("dialog").append(find(".player"));
    find("dialog").showModal();
    this.refresh("Close");
  }

  shrink() {
    this.find("dialog").before(this.find(".player"));
    this.refresh("Enlarge");
  }

  refresh(buttonText) {
    this.find(".enlarge").textContent = buttonText;
    this.find(".enlarge").focus();
    this.show(this.time);
  }

  playOrPause() {
    const { start, end, moment } = this.clip;
    if (this.frame !== null) return this.stopAt(this.time);
    const isFresh = !this.hasPlayed && this.time === moment;
    if (isFresh || this.time >= end) this.show(start);
    this.hasPlayed = true;
    let before = null;
    const tick = (now) => {
      const time = this.pastLull(this.time + (now - (before ?? now)) * this.find("select").value);
      before = now;
      if (time >= end) return this.stopAt(end);
      this.show(time);
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
    this.find(".play").textContent = "Pause";
  }

  pastLull(time) {
    const { clip } = this;
    const timesIn = ({ steps, actions, offset = 0 }) => [...steps, ...actions].map(([at]) => at - offset);
    this.changes ??= [clip, clip.model].filter(Boolean).flatMap(timesIn).concat(clip.moment).sort((a, b) => a - b);
    const last = Math.max(clip.start, this.changes.findLast((at) => at <= time) ?? 0);
    const next = this.changes.find((at) => at > time) ?? clip.end;
    return time - last > LONGEST_LULL ? Math.max(time, next - LONGEST_STEP) : time;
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
    // A screen reader hears this only when the picture is at rest.
    this.find(".spoken").textContent = `${this.find(".yours canvas").ariaLabel} ${statusOf(this.yours)}`;
  }

  show(time) {
    const { find, yours, model } = this;
    yours.windTo(Math.round(time * 1e6) / 1e6);
    this.time = find("input").value = yours.time;
    find(".clock").textContent = inMs(this.time);
    find("input").setAttribute("aria-valuetext", inMs(this.time));
    find(".status").textContent = statusOf(yours);
    this.draw(find(".yours canvas"), yours, this.marks);
    if (model) {
      model.windTo(this.time + model.clip.offset);
      find(".model").classList.toggle("ended", this.time + model.clip.offset > model.clip.end + 1);
      this.draw(find(".model canvas"), model, []);
    }
    this.drawCloseUp();
  }

  draw(canvas, reel, marks) {
    const view = this.viewOf(reel);
    const screen = canvas.closest(".screen");
    // Each window takes its share of the row, so that both are shown at one scale.
    screen.style.setProperty("--width", view[2]);
    screen.style.setProperty("--height", view[3]);
    screen.classList.toggle("crashed", reel.time >= (reel.clip.crash ?? Infinity));
    drawPicture(canvas, reel, marks, view);
    const places = marks.map((mark) => ` ${whereMarkIs(mark, reel)}`).join("");
    canvas.ariaLabel = `At ${inMs(reel.time)} the window says ${quoted(reel.texts())}.${places}`;
    this.scrollToMark(canvas, reel, view);
  }

  // The window, and as much around it as it takes to show what is marked, within reason.
  viewOf({ surround: [[width, height], [x, y]] }) {
    const places = this.marks.map((mark) => placeOf(mark, this.clip.moment)).filter(Boolean);
    const span = (size, lows, highs) => {
      const [low, high] = [Math.min(0, ...lows), Math.max(size, ...highs)];
      const start = low < 0 ? Math.max(low - MARGIN, -size) : 0;
      return [start, (high > size ? Math.min(high + MARGIN, 2 * size) : size) - start];
    };
    const [left, across] = span(width, places.map((at) => at[1] + x), places.map((at) => at[3] + x));
    const [top, down] = span(height, places.map((at) => at[2] + y), places.map((at) => at[4] + y));
    return [left, top, across, down];
  }

  scrollToMark(canvas, reel, [viewLeft, viewTop, width]) {
    const pane = canvas.parentNode;
    const isEnlarged = this.find("dialog").open;
    isEnlarged ? (pane.tabIndex = 0) : pane.removeAttribute("tabindex");
    const place = this.marks.map((mark) => placeOf(mark, this.time)).find(Boolean);
    if (!isEnlarged || !place) return;
    const [[x, y], [, left, top, right, bottom]] = [reel.surround[1], place];
    const scale = canvas.clientWidth / width;
    pane.scrollLeft = (x - viewLeft + (left + right) / 2) * scale - pane.clientWidth / 2;
    pane.scrollTop = (y - viewTop + (top + bottom) / 2) * scale - pane.clientHeight / 2;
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
    const near = places.filter((each) => side(each) <= LARGEST_CLOSE_UP && isByAnEdge(place, each));
    const edge = (number, choose) => choose(...near.map((each) => each[number]));
    const [left, top, right, bottom] = [edge(1, Math.min), edge(2, Math.min), edge(3, Math.max), edge(4, Math.max)];
    const [[x, y], size] = [this.yours.surround[1], Math.max(right - left, bottom - top) + 2 * MARGIN];
    const view = [x + (left + right - size) / 2, y + (top + bottom - size) / 2, size, size];
    drawPicture(this.find(".close-up canvas"), this.yours, this.marks, view);
  }

  writeKey() {
    const add = (color, kind, words) => {
      const item = this.find(".key").appendChild(document.createElement("li"));
      item.append(Object.assign(document.createElement("span"), { className: kind }), words);
      item.firstChild.style.borderColor = color;
    };
    for (const mark of this.marks) add(mark.color, mark.expected ? "dashed" : "", whereMarkIs(mark, this.yours));
    if (this.marks.some((mark) => mark.places.length > 1)) add("#666", "dotted", "The way that it came.");
    if (this.clip.actions.some((action) => action.length > 2)) {
      add(CLICK_COLOR, "ring", "Where the check last used the mouse, as you would.");
    }
  }

  writeStory() {
    for (const [time, words] of storyOf(this.clip)) {
      this.find(".story ul").appendChild(document.createElement("li")).append(`${inMs(time)}: ${words}`);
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
    window.onbeforeprint = () => section.querySelectorAll(".replay").forEach(setUp);
  }
}

setUpReplays(document);
