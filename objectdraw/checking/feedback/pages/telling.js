// A replay in words, for its key and for anybody who cannot see the picture.

const STILL_AFTER = 300; // Milliseconds without a change, after which the player says so.

const inMs = (time) => `${Math.round(time)} ms`;
const quoted = (texts) => texts.map((text) => `“${text}”`).join(", ") || "nothing";
const capitalized = (words) => words.charAt(0).toUpperCase() + words.slice(1);

function whereMarkIs(mark, reel) {
  const place = placeOf(mark, reel.time);
  if (!place) return `${capitalized(mark.label)} has yet to appear.`;
  const [, left, top, right, bottom] = place.map(Math.round);
  const edges = `x from ${left} to ${right}, y from ${top} to ${bottom}`;
  if (mark.expected) return `Where it should have been: ${edges}.`;
  if (hasGone(mark, reel.time)) return `${capitalized(mark.label)} was last seen with ${edges}.`;
  const [, , width, height] = reel.surround[1];
  const isOutside = right <= 0 || bottom <= 0 || left >= width || top >= height;
  return `${capitalized(mark.label)}: ${edges}${isOutside ? ", which is outside the window" : ""}.`;
}

function statusOf(reel) {
  const { time, clip, changedAt } = reel;
  const action = clip.actions.findLast(([at]) => at <= time);
  const isAboutMotion = clip.crash !== null || clip.marks.some((mark) => mark.follows);
  return [
    time === clip.moment && "This is the moment that the check judged.",
    action && `At ${inMs(action[0])} the check ${action[1]}.`,
    clip.crash !== null && time >= clip.crash && `An error came at ${inMs(clip.crash)}.`,
    isAboutMotion && time - changedAt > STILL_AFTER && `Nothing has moved since ${inMs(changedAt)}.`,
    time === clip.moment && (action || changedAt > clip.start) && "Press Play to see how it came to this.",
  ].filter(Boolean).join(" ");
}

// All that happens in a clip, as [time, words]. An action comes before what it causes.
function storyOf(clip) {
  const reel = new Reel(clip, []);
  reel.windTo(clip.start);
  let said = reel.texts();
  const events = [[clip.start, `The window says ${quoted(said)}.`]];
  events.push(...clip.actions.map(([time, words]) => [time, `The check ${words}.`]));
  for (const [time] of clip.steps) {
    reel.windTo(time);
    const [before, now] = [said, (said = reel.texts())];
    const come = now.filter((text) => !before.includes(text));
    const gone = before.filter((text) => !now.includes(text));
    if (come.length) events.push([time, `The window now says ${quoted(come)}.`]);
    else if (gone.length) events.push([time, `The window no longer says ${quoted(gone)}.`]);
  }
  for (const { follows, label, places, vanished } of clip.marks) {
    if (!follows) continue;
    if (places[0][0] > clip.start) events.push([places[0][0], `${capitalized(label)} appears.`]);
    if (vanished !== null) events.push([vanished, `${capitalized(label)} goes out of sight.`]);
  }
  if (clip.crash !== null) events.push([clip.crash, "There is an error."]);
  reel.windTo(clip.moment);
  const marked = clip.marks.map((mark) => whereMarkIs(mark, reel));
  events.push([clip.moment, ["The check judges this moment.", ...marked].join(" ")]);
  return events.filter(([time]) => time <= clip.end).sort(([one], [other]) => one - other);
}
