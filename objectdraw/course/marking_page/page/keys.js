// Keyboard shortcuts. They work everywhere but where words are typed.

const whenShown = (action) => () => state.student && action();

// The key, what it does, and the function that does it unless it is handled in some other place.
const SHORTCUTS = [
  ["j", "Next student", () => step(1)],
  ["k", "Previous student", () => step(-1)],
  ["n", "Next unmarked student", goToNextUnmarked],
  ["0–9", "Type the first mark that is missing"],
  ["Enter", "After a mark: the next item, and then the next unmarked student"],
  ["m", "Go to the marks", whenShown(focusMark)],
  ["f", "Full marks for each item that has none", whenShown(giveFullMarks)],
  ["c", "Comment, or add or take off points", whenShown(() => openEditor(blankRow()))],
  ["l", "Choose a line with ↑ and ↓, then Enter to comment on it", focusFirstLineInSight],
  ["↓", "In a comment: choose an earlier one"],
  ["o", "Override a check", whenShown(overrideFirstLost)],
  ["p", "Show or fold the replays", toggleReplays],
  ["r", "Run their program", whenShown(() => find("#warning").showModal())],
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
  const shortcut = SHORTCUTS.find(([each]) => each === key)?.[2];
  const pages = { PageDown: 1, PageUp: -1, " ": event.shiftKey ? -1 : 1 }[key];
  if (key === "Escape") work.focus();
  else if (target.id === "search" && key === "Enter" && listed.length) goTo(listed[0]);
  else if (target.id === "search") return;
  else if (isMark && key === "Enter") leaveMark(target);
  else if (isMark && pages) work.scrollBy(0, pages * 0.8 * work.clientHeight);
  else if (shortcut) shortcut();
  else {
    if (/^[\d.,]$/.test(key) && !isMark && state.student) focusMark(); // The key then lands there.
    return;
  }
  event.preventDefault();
}

addEventListener("keydown", press);
for (const [key, words] of SHORTCUTS) {
  const cells = [element("kbd", {}, key), words].map((each) => element("td", {}, each));
  find("#keys table").append(element("tr", {}, ...cells));
}
