// Sending changes. One that cannot be saved yet waits here, in sight, until it can.

const unsaved = [];
let beingSent = null;
let refusals = 0;

const isSameRow = (a, b) => a.item === b.item && a.points === b.points && a.comment === b.comment;

// `kind` is "mark", "adjust" or "confirm". `change` has what it replaces, and what with.
function save(kind, change = {}, { key, work } = state.student) {
  const last = unsaved.at(-1);
  const isRetyped = kind === "mark" && last?.key === key && last.item === change.item;
  if (isRetyped && last !== beingSent) last.new = change.new;
  else unsaved.push({ kind, key, work, ...change });
  showMarks();
  sendUnsaved();
}

async function sendUnsaved() {
  if (beingSent) return showUnsaved();
  const blocked = new Map(); // Each kind goes to its own file, so one need not hold up another.
  while ((beingSent = unsaved.find((change) => !blocked.has(change.kind)))) {
    const change = beingSent;
    showUnsaved();
    let answer = null;
    try {
      answer = await ask(`students/${change.key}/${change.kind}`, change);
    } catch (error) {
      if (error.isTemporary) {
        blocked.set(change.kind, error.message);
        continue;
      }
      showRefusal(change, error.message);
    }
    unsaved.splice(unsaved.indexOf(change), 1);
    if (answer) takeStudent(answer.student);
    else if (change.key === state.wanted) showMarks();
    if (answer && change.others?.length) toast(describeTogether(change, answer.count));
  }
  const reasons = [...new Set(blocked.values())].join("\n");
  const waiting = `Keep this page open. Not saved yet: ${unsaved.map(describeChange).join("; ")}`;
  banner("waiting", reasons && `${reasons}\n${waiting}`);
  showUnsaved();
}

function showUnsaved() {
  const isStuck = Boolean(find("#banner-waiting") || find("[id^=banner-refused]"));
  find("#status").textContent = isStuck ? "Not saved" : unsaved.length ? "Saving…" : "Saved";
  find("#status").className = isStuck ? "flag" : "faint";
}

function showRefusal(change, reason) {
  const name = `refused-${++refusals}`;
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
  const message = `Not saved: ${describeChange(change)}. ${reason}`;
  banner(name, message, button("Look again", tryAgain), button("Dismiss", dismiss));
}

function describeChange({ kind, key, item, old, new: value }) {
  const name = rows.get(key)?.name ?? "a former student";
  if (kind === "confirm") return `that the marks of ${name} stand`;
  if (kind === "mark") return `${item} ${value ?? "cleared"} for ${name}`;
  const { item: subject, points, comment } = value ?? old;
  const parts = [value ? "" : "removing", subject, points ?? "", comment && `“${comment}”`];
  return `${parts.filter((part) => part !== "").join(" ")} for ${name}`;
}

function describeTogether(change, count) {
  const passed = change.others.length + 1 - count;
  const rest = passed ? ` Left as they were: ${passed}, who had it already or have their own.` : "";
  return `Changed for ${counted(count, "student")}.${rest}`;
}

// The student as they will be once everything is saved.
function withUnsaved(student) {
  const marks = new Map(Object.entries(student.marks));
  let adjustments = student.adjustments;
  for (const change of unsaved.filter(({ key }) => key === student.key)) {
    if (change.kind === "mark") marks.set(change.item, change.new);
    if (change.kind !== "adjust") continue;
    const isReplaced = (row) => [change.old, change.new].some((each) => each && isSameRow(row, each));
    adjustments = [...adjustments.filter((row) => !isReplaced(row)), change.new].filter(Boolean);
  }
  return { ...student, marks, adjustments };
}
