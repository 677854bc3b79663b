// Playing a student's program. It runs in the sandbox, and this sends it actions and draws its frames.

const ROOM_ROUND_WINDOW = [64, 190]; // Pixels of the page, across and down, that it cannot have.
const LONGEST_FRAME = 250; // Milliseconds. After a hold-up, the game goes on from where it was.
const play = find("#play");
const gameCanvas = find("#play canvas");
let game = null; // While one is being played: its id, its picture, and the actions yet to be sent.

const nextFrame = () => new Promise(requestAnimationFrame);
const sayOfGame = (words) => (find("#play .state").textContent = words);

async function playProgram() {
  if (!closeEditor()) return;
  const own = (game = { id: null, actions: [], reel: new Reel({ images: [], actions: [] }, []) });
  find("#play h2").textContent = `The program of ${state.student.name}`;
  for (const part of play.querySelectorAll(".window, .output, .line-typed, .unconfined")) part.hidden = true;
  for (const part of play.querySelectorAll(".output, .controls-layer")) part.replaceChildren();
  sayOfGame("Starting…");
  if (!play.open) play.showModal();
  play.focus();
  try {
    const { game: id, isConfined } = await ask(`students/${state.student.key}/run`, {});
    if (game === own) find("#play .unconfined").hidden = isConfined;
    await playFrames(Object.assign(own, { id }));
  } catch (error) {
    if (game === own) sayOfGame(error.message);
  }
  if (own.id) await ask("stop", { game: own.id }).catch(() => {});
}

// The program's clock follows the page's, so it pauses while the tab is out of sight.
async function playFrames(own) {
  let before = await nextFrame();
  while (game === own) {
    const now = await nextFrame();
    const frame = await ask("frame", { game: own.id, actions: own.actions.splice(0), elapsed: Math.min(now - before, LONGEST_FRAME) });
    before = now;
    if (game === own) await showFrame(own, frame);
    if (frame.isFinished) return;
  }
}

async function showFrame(own, { step, images: pngs, controls, output, wantsLine, isFinished }) {
  const images = pngs.map((png) => Object.assign(new Image(), { src: `data:image/png;base64,${png}` }));
  await Promise.allSettled(images.map((image) => image.decode()));
  own.reel.images.push(...images);
  if (step) drawStep(own.reel, step);
  if (controls) showControls(own, controls);
  find("#play .controls-layer").inert = isFinished;
  if (output !== null) {
    const printed = Object.assign(find("#play .output"), { hidden: false, textContent: output });
    printed.scrollTop = printed.scrollHeight;
  }
  const line = find("#play .line-typed");
  if (line.hidden === wantsLine) {
    line.hidden = !wantsLine;
    (wantsLine ? line : gameCanvas).focus();
  }
  const words = isFinished ? "It has ended." : "It is running. Esc stops it.";
  if (find("#play .state").textContent !== words) sayOfGame(words);
}

function drawStep(reel, step) {
  const frame = find("#play .window");
  reel.apply(step);
  const [width, height] = reel.surround[0];
  const [across, down] = [innerWidth - ROOM_ROUND_WINDOW[0], innerHeight - ROOM_ROUND_WINDOW[1]];
  Object.assign(frame.style, { width: `${width}px`, zoom: Math.min(1, across / width, down / height) });
  if (frame.hidden) {
    frame.hidden = false;
    gameCanvas.focus();
  }
  drawPicture(gameCanvas, reel, []);
  gameCanvas.ariaLabel = `The window says ${quoted(reel.texts())}.`;
}

// From the corner of the program's canvas, in its own pixels.
function pointOf({ clientX, clientY }) {
  const [[width], [left, top]] = game.reel.surround;
  const box = gameCanvas.getBoundingClientRect();
  const scale = width / box.width;
  return [Math.floor((clientX - box.left) * scale - left), Math.floor((clientY - box.top) * scale - top)];
}

gameCanvas.onpointerdown = (event) => {
  const [[x, y], [, , width, height]] = [pointOf(event), game.reel.surround[1]];
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  gameCanvas.setPointerCapture(event.pointerId);
  game.actions.push(["move", x, y], ["press", x, y]);
};
gameCanvas.onpointerup = (event) => {
  if (gameCanvas.hasPointerCapture(event.pointerId)) game.actions.push(["release", ...pointOf(event)]);
};
gameCanvas.onpointermove = gameCanvas.onpointerleave = (event) => {
  game?.actions.push(["move", ...pointOf(event)]);
};
gameCanvas.oncontextmenu = (event) => event.preventDefault();

function sendKey(event) {
  const { key, target, type } = event;
  if (!game || !target.closest(".window") || key === "Escape" || event.metaKey) return;
  const isInField = target.matches("input:not([type]), textarea");
  game.actions.push([type === "keydown" ? "key_down" : "key_up", key.replace("Arrow", ""), isInField]);
  if (target === gameCanvas && key !== "Tab") event.preventDefault();
}

play.onkeydown = play.onkeyup = sendKey;
find("#play .line-typed").onkeydown = ({ key, target }) => {
  if (key !== "Enter") return;
  game.actions.push(["line", target.value]);
  target.value = "";
};
find("#play .escape").onclick = () => {
  game.actions.push(["key_down", "Escape", false], ["key_up", "Escape", false]);
  gameCanvas.focus();
};
find("#play .again").onclick = playProgram;
// As in a real window, a click on a button leaves the keys with the canvas.
find("#play .controls-layer").onclick = ({ target }) => void (target.closest("button, label") && gameCanvas.focus());
addEventListener("blur", () => game?.actions.push(["lose_focus"]));
play.onclose = () => {
  if (!play.open) game = null;
};
