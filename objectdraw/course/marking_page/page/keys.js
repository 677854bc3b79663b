// Keyboard shortcuts. They work everywhere but where words are typed.

const PAUSE_IN_TYPING = 1000; // Milliseconds.
const heldKeys = [];
let lastKeyAt = -Infinity;

const isTyping = () => performance.now() - lastKeyAt < PAUSE_IN_TYPING;
const whenShown = (action) => () => state.student && action();

// The key, what it does, and the function that does it unless it is handled in some other place.
const SHORTCUTS = [
  ["j", "Next student", () => step(1)],
  ["k", "Previous student", () => step(-1)],
  ["n", "Next student who lacks a mark or has an open flag", goToNextUnmarked],
  ["0–9", "Type the first mark that is missing"],
  ["Enter", "After a mark: the next item, and then the next student to mark"],
  ["m", "Go to the marks", whenShown(focusMark)],
  ["f", "Full marks for each item that has none", whenShown(giveFullMarks)],
  ["c", "Comment, or add or take off points", whenShown(() => openEditor(blankRow()))],
  ["l", "Choose a line with ↑ and ↓, then Enter to comment on it", focusFirstLineInSight],
  ["↓", "In a comment: choose an earlier one"],
  ["o", "Override a check", whenShown(overrideFirstLost)],
  ["s", "Settle a flag: you have looked, and the score stands", whenShown(settleFirstFlag)],
  ["u", "Undo your last change", undoLast],
  ["U", "Every change, to undo or redo", showHistory],
  ["p", "Show or fold the replays", toggleReplays],
  ["r", "Run their program", whenShown(playProgram)],
  ["g", "Take those who lost the same checks together", toggleGroups],
  ["h", "Hide or show names", () => toggleNames()],
  ["/", "Find a student", () => (showClass(true), find("#search").select())],
  ["Esc", "Cancel, or go back to the work"],
  ["?", "These keys", () => find("#keys").showModal()],
];

function press(event) {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!state.lab || find("dialog[open]") || target.closest("#editor")) return;
  const isMark = target.matches(".item input");
  const isFraction = isMark && key === "/" && target.typing; // Or 1/2 would give 1.
  const shortcut = !isFraction && SHORTCUTS.find(([each]) => each === key)?.[2];
  const pages = { PageDown: 1, PageUp: -1, " ": event.shiftKey ? -1 : 1 }[key];
  if (key === "Escape") work.focus();
  else if (target.id === "search" && key === "Enter" && listed.length) goTo(listed[0]);
  else if (target.id === "search") return;
  else if (isMark && key === "Enter") leaveMark(target);
  else if (isMark && pages) work.scrollBy(0, pages * 0.8 * work.clientHeight);
  else if (shortcut) shortcut();
  else {
    if (/^[-−+\d.,]$/.test(key) && !isMark && state.student) focusMark(); // The key then lands there.
    return;
  }
  event.preventDefault();
}

// Keys pressed while a student is on the way are for that student, so they wait.
function holdWhileMoving(event) {
  const { key, shiftKey } = event;
  lastKeyAt = performance.now();
  if (state.student || !state.lab || event.ctrlKey || event.metaKey || event.altKey) return;
  if (find("dialog[open]") || event.target.id === "search" || key === "Shift" || /^F\d/.test(key)) return;
  if (!heldKeys.length && ["j", "k", "n"].includes(key)) return;
  heldKeys.push({ key, shiftKey });
  event.stopPropagation();
  event.preventDefault();
}

function pressHeldKeys() {
  while (state.student && heldKeys.length) {
    const [held, target] = [heldKeys.shift(), document.activeElement];
    const isLeftToBrowser = target.dispatchEvent(new KeyboardEvent("keydown", { ...held, bubbles: true, cancelable: true }));
    if (isLeftToBrowser) doAsBrowserWould(held, target);
  }
}

// A browser does not act on a key that a script has pressed.
function doAsBrowserWould({ key, shiftKey }, target) {
  const stops = [...document.querySelectorAll("#marks input, #editor textarea, #editor input")];
  if (key === "Tab") stops[stops.indexOf(target) + (shiftKey ? -1 : 1)]?.focus();
  else if (key === "Enter") target.click();
  else if (key === "Backspace") document.execCommand("delete");
  else if ([...key].length === 1) document.execCommand("insertText", false, key);
}

function dropHeldKeys() {
  const typed = heldKeys.splice(0).map(({ key }) => (key.length > 1 ? ` ${key} ` : key));
  if (typed.length) toast(`“${typed.join("").trim()}” was not saved, as that student did not arrive.`);
}

addEventListener("keydown", holdWhileMoving, { capture: true });
addEventListener("keydown", press);
for (const [key, words] of SHORTCUTS) {
  const cells = [element("kbd", {}, key), words].map((each) => element("td", {}, each));
  find("#keys table").append(element("tr", {}, ...cells));
}
