// Sending changes. One that cannot be saved yet waits here, in sight, until it can.
// The browser keeps a copy, so it also outlives this tab and this run of `objectdraw mark`.

const KEPT = `unsaved ${document.body.dataset.folder} `;
const unsaved = Object.keys(localStorage)
  .filter((name) => name.startsWith(KEPT))
  .sort()
  .map((name) => JSON.parse(localStorage[name]));
let beingSent = null;
let lastPlace = 0;

const newId = () => crypto.randomUUID();
const isSameRow = (a, b) => a.item === b.item && a.points === b.points && a.comment === b.comment;
const copiesOf = (row, among) => among.filter((each) => isSameRow(each, row)).length;

// `kind` is "mark" or "adjust". `parts` has what it replaces, and what with.
function save(kind, parts, id = newId()) {
  const { key, work } = state.student;
  const last = unsaved.at(-1);
  const copies = kind === "adjust" && parts.new ? copiesOf(parts.new, adjustmentsNow()) : 0;
  const isRetyped = kind === "mark" && last?.id === id && last.item === parts.item && last !== beingSent;
  if (isRetyped) forget(last);
  if (undoable.at(-1) !== id) undoable.push(id);
  enqueue({ id, kind, key, work, copies, ...parts });
  return id;
}

function enqueue(change) {
  change.place = lastPlace = Math.max(Date.now(), lastPlace + 1);
  localStorage[KEPT + change.place] = JSON.stringify(change);
  unsaved.push(change);
  showMarks();
  sendUnsaved();
}

function forget(change) {
  localStorage.removeItem(KEPT + change.place);
  if (unsaved.includes(change)) unsaved.splice(unsaved.indexOf(change), 1);
}

async function sendUnsaved() {
  if (beingSent) return showUnsaved();
  const blocked = new Map(); // Each kind goes to its own file, so one need not hold up another.
  while ((beingSent = unsaved.find((change) => !blocked.has(change.kind)))) {
    const change = beingSent;
    showUnsaved();
    let answer = null;
    try {
      answer = await ask(change.kind === "undo" ? "undo" : `students/${change.key}/${change.kind}`, change);
    } catch (error) {
      if (error.isTemporary) {
        blocked.set(change.kind, error.message);
        continue;
      }
      showRefusal(change, error.message);
    }
    forget(change);
    if (answer?.student) takeStudent(answer.student);
    else showMarks();
    if (answer && (change.kind === "undo" || change.others?.length)) announce(answer.change);
    if (answer && change.kind === "undo") await takeNews();
  }
  const reasons = [...new Set(blocked.values())].join("\n");
  const latest = new Map(unsaved.map((change) => [[change.kind, change.id, change.item].join(), describeChange(change)]));
  banner("waiting", reasons && `${reasons}\nWaiting to be saved: ${[...latest.values()].join("; ")}`);
  showUnsaved();
}

function showUnsaved() {
  const isStuck = Boolean(find("#banner-waiting") || find("[id^=banner-refused]"));
  find("#status").textContent = isStuck ? "Not saved" : unsaved.length ? "Saving…" : "Saved";
  find("#status").className = isStuck ? "flag" : "faint";
}

function showRefusal(change, reason) {
  const name = `refused-${change.id}-${change.item}`;
  const dismiss = () => {
    banner(name, "");
    showUnsaved();
  };
  const tryAgain = async () => {
    if (!(await goTo(change.key))) return;
    dismiss();
    if (change.kind === "mark") focusMark(change.item);
    else if (change.new) reopenEditor(change);
  };
  const say = () =>
    banner(
      name,
      `Not saved: ${describeChange(change)}. ${reason}`,
      change.key && button("Look again", tryAgain),
      button("Dismiss", dismiss),
    );
  say();
  addEventListener("names", () => document.getElementById(`banner-${name}`) && say());
}

// The student as they will be once everything is saved.
function withUnsaved(student) {
  const marks = new Map(Object.entries(student.marks));
  const adjustments = [...student.adjustments];
  for (const change of unsaved.filter(({ key }) => key === student.key)) {
    if (change.kind === "mark") marks.set(change.item, change.new);
    if (change.kind !== "adjust" || (change.new && copiesOf(change.new, adjustments) > change.copies)) continue;
    const at = change.old ? adjustments.findIndex((row) => isSameRow(row, change.old)) : adjustments.length;
    if (at >= 0) adjustments.splice(at, 1, ...[change.new].filter(Boolean));
  }
  return { ...student, marks, adjustments };
}

// Another tab has sent one of ours.
addEventListener("storage", ({ key, newValue }) => {
  const sent = unsaved.find((change) => KEPT + change.place === key);
  if (sent && newValue === null) forget(sent);
});
