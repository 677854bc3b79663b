// A clip, wound to some time. checking/feedback/replays/clips.py says what a clip holds.

const CLOSED = "The window has closed.";

class Reel {
  constructor(clip, pageImages) {
    this.clip = clip;
    this.images = clip.images.map((number) => pageImages[number]);
    this.shapes = new Map();
    this.time = Infinity;
  }

  windTo(time) {
    const { steps, start, end } = this.clip;
    time = Math.max(start, Math.min(time, end));
    if (time < this.time) [this.shapes, this.next] = [new Map(), 0];
    while (this.next < steps.length && steps[this.next][0] <= time) this.apply(steps[this.next++]);
    this.time = time;
  }

  apply([time, slides, gone, drawn, raised, surround]) {
    const { shapes } = this;
    for (let i = 0; i < slides.length; i += 3) {
      const shape = shapes.get(slides[i]);
      shape.dx += slides[i + 1];
      shape.dy += slides[i + 2];
    }
    for (const number of gone) shapes.delete(number);
    for (const [number, figures] of drawn) shapes.set(number, { figures, dx: 0, dy: 0 });
    for (const number of raised) {
      const shape = shapes.get(number);
      shapes.delete(number);
      shapes.set(number, shape);
    }
    this.surround = surround || this.surround;
    this.changedAt = time;
  }

  // The words that are in the window now.
  texts() {
    if (this.surround[4]) return [CLOSED];
    const figures = [...this.shapes.values()].flatMap((shape) => shape.figures);
    const texts = [...figures, ...this.surround[3]].filter(([kind]) => kind === "text");
    return texts.map((figure) => figure[4]).filter((text) => text.trim());
  }
}
