// The one form in which comments, points and overrides are typed. It opens beside its subject.

const MOST_OFFERED = 5;
const editor = find("#editor");
const fields = editor.elements;
let draft = null; // While it is open: the row being written, the one it replaces, and so on.

const checkCalled = (item) => state.lab.checks.find((check) => check.item === item);
const isLateness = (row) => !row.check && row.item.toLowerCase() === "late";
const takesPoints = (row) => Boolean(!row.item || row.check || row.place || isLateness(row));
const adjustmentsNow = () => withUnsaved(state.student).adjustments;
const typedInEditor = () => JSON.stringify([fields.points.value, fields.comment.value]);
const hasDraft = () => draft !== null && draft.typed !== typedInEditor();

function blankRow(parts) {
  return { item: "", points: null, comment: "", check: null, place: null, ...parts };
}

function commentOnLine(line) {
  const place = [line.closest(".file").dataset.name, Number(line.dataset.line)];
  openEditor(blankRow({ item: place.join(":"), place }), null, line);
}

function overrideCheck(item, after) {
  if (!closeEditor()) return;
  const old = adjustmentsNow().find((row) => row.check === item && row.points !== null);
  openEditor(old ?? blankRow({ item, check: item, points: checkCalled(item).points }), old, after);
}

function overrideFirstLost() {
  const overridden = adjustmentsNow().map((row) => row.check);
  const lost = state.student.lost.map((number) => state.lab.checks[number]).filter(Boolean);
  const check = lost.find(({ item }) => !overridden.includes(item)) ?? state.lab.checks[0];
  if (check) overrideCheck(check.item);
}

// After a refusal, what was typed is put back, over whatever is there now.
function reopenEditor(change) {
  const row = change.new;
  const old = adjustmentsNow().find(
    (each) =>
      (change.old && isSameRow(each, change.old)) ||
      (row.check && each.check === row.check && each.points !== null),
  );
  openEditor(row, old);
}

// It opens after an element of the work, or else in the panel.
function openEditor(row, old = null, after = null) {
  if (!closeEditor()) return;
  if (after) after.after(editor);
  const others = row.place || isLateness(row) ? [] : othersInGroup();
  const hint = row.check ? "" : isLateness(row) ? "0 waives it" : "such as 1 or −0.5, or blank";
  editor.querySelector(".subject").textContent = row.check ? "Override" : subjectOf(row) || "Comment";
  editor.querySelector(".points").hidden = !takesPoints(row);
  editor.querySelector(".points span").textContent = hint || `of ${checkCalled(row.check).points}`;
  editor.querySelector(".mistake").textContent = "";
  Object.assign(fields.check, { hidden: !row.check || Boolean(after), value: row.check });
  fields.points.value = row.points ?? "";
  fields.comment.value = row.comment;
  fields.together.hidden = !others.length;
  fields.together.textContent = `Save for all ${others.length + 1}`;
  fields.together.title = "Everyone who lost the same checks";
  draft = { row, old, others, after, typed: typedInEditor() };
  editor.hidden = false;
  offerEarlierComments();
  fields.comment.focus({ preventScroll: true });
  editor.scrollIntoView({ block: "nearest" });
}

// What has been typed is saved. It stays open, and this gives false, if that has a mistake.
function closeEditor() {
  if (hasDraft()) return submitEditor([]);
  discardEditor();
  return true;
}

function discardEditor() {
  if (!draft) return;
  const line = draft.after?.matches(".line") && draft.after;
  draft = null;
  editor.hidden = true;
  find("#editor-home").append(editor);
  Object.assign(line || work, { tabIndex: -1 }).focus({ preventScroll: true });
}

function submitEditor(others) {
  const { old } = draft;
  const points = parsePoints(fields.points.value);
  const row = { ...draft.row, points, comment: fields.comment.value.trim() };
  if (row.check) row.item = row.check;
  const mistake = mistakeIn(row);
  editor.querySelector(".mistake").textContent = mistake;
  if (mistake) {
    editor.scrollIntoView({ block: "nearest" });
    return false;
  }
  discardEditor();
  if (others.length || !old || !isSameRow(old, row)) save("adjust", { old, new: row, others });
  return true;
}

function mistakeIn(row) {
  const most = row.check && checkCalled(row.check).points;
  if (Number.isNaN(row.points)) return "The points should be a number, such as 2 or -1.5.";
  if (row.points === null && !row.comment) return "Type something, or cancel.";
  if (row.check && (row.points < 0 || row.points > most)) return `Give 0 to ${most} points.`;
  return isLateness(row) && row.points > 0 ? "A penalty is 0 or less." : "";
}

function takeComments(comments) {
  state.comments = comments;
  // Offers that are in sight stay put, since the marker may be about to choose one.
  if (draft && !editor.querySelector(".earlier button")) offerEarlierComments();
}

// The points of an earlier comment, as they apply to the row being written.
function pointsFrom({ points, kind }) {
  const { row } = draft;
  if (points === null || !takesPoints(row)) return null;
  if (!row.check || kind === "check") return points;
  const most = checkCalled(row.check).points;
  const earned = state.student.earned[state.lab.checks.indexOf(checkCalled(row.check))] ?? 0;
  return Math.max(0, Math.min(most, Number(((points > 0 ? earned : most) + points).toFixed(4))));
}

function offerEarlierComments() {
  const typed = fields.comment.value.trim();
  const words = typed.toLowerCase().split(/\s+/);
  const ownKind = draft.row.check ? "check" : isLateness(draft.row) ? "late" : "added";
  // Points that replaced a check's, or the late penalty, would mean something else anywhere else.
  const suits = ({ kind, points }) => points === null || kind === ownKind || (kind === "added" && ownKind === "check");
  const isTyped = (earlier) =>
    earlier.comment === typed && [null, parsePoints(fields.points.value)].includes(pointsFrom(earlier));
  const fitting = state.comments.filter(
    (each) => suits(each) && !isTyped(each) && words.every((word) => each.comment.toLowerCase().includes(word)),
  );
  fitting.sort((a, b) => (b.kind === ownKind) - (a.kind === ownKind));
  const offers = fitting.slice(0, MOST_OFFERED).map((earlier) => {
    const [{ comment, count }, points] = [earlier, pointsFrom(earlier)];
    const offer = button(element("span", {}, comment), () => {
      fields.comment.value = comment;
      fields.points.value = points ?? draft.row.points ?? "";
      fields.comment.focus();
      offerEarlierComments();
    });
    if (points !== null) {
      offer.prepend(element("b", {}, draft.row.check ? `${points} of ${checkCalled(draft.row.check).points}` : signed(points)));
    }
    offer.append(element("small", { className: "faint" }, `×${count}`));
    offer.tabIndex = -1;
    return offer;
  });
  editor.querySelector(".earlier").replaceChildren(...offers);
}

function pressInEditor(event) {
  const offers = [fields.comment, ...editor.querySelectorAll(".earlier button")];
  const at = offers.indexOf(event.target);
  const isAtEnd = fields.comment.selectionStart === fields.comment.value.length;
  if (event.isComposing) return;
  if (event.key === "Escape") discardEditor();
  else if (event.key === "Enter" && event.target.matches("textarea, input") && !event.shiftKey) submitEditor([]);
  else if (event.key === "ArrowDown" && (at > 0 || (at === 0 && isAtEnd))) offers[at + 1]?.focus();
  else if (event.key === "ArrowUp" && at > 0) offers[at - 1].focus();
  else return;
  event.preventDefault();
}

editor.onkeydown = pressInEditor;
editor.onsubmit = (event) => {
  event.preventDefault();
  submitEditor([]);
};
fields.comment.oninput = offerEarlierComments;
fields.together.onclick = () => submitEditor(draft.others);
fields.cancel.onclick = discardEditor;
fields.check.onchange = () => {
  const [item, comment] = [fields.check.value, hasDraft() && fields.comment.value];
  discardEditor();
  overrideCheck(item);
  if (comment) fields.comment.value = comment;
  fields.check.focus();
};
