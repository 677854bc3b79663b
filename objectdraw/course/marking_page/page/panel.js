// The student's marks, comments and score, beside their work.

const MOST_QUICK_POINTS = 6;
const markFields = new Map(); // By item.
let remarksShown = "";

const markNow = (item) => withUnsaved(state.student).marks.get(item) ?? null;
const othersInGroup = () => groupOf(state.student).filter((key) => key !== state.student.key);

function buildPanel() {
  markFields.clear();
  const items = state.lab.items.map(([item, most], number) => markItem(item, most, `mark-${number}`));
  find("#marks").replaceChildren(...items);
  const options = state.lab.checks.map(({ item, title }) => new Option(title, item));
  fields.check.replaceChildren(...options);
}

function markItem(item, most, id) {
  const field = element("input", { id, inputMode: "decimal", autocomplete: "off" });
  markFields.set(item, field);
  field.onfocus = () => field.select();
  // All that is typed is one change. A slip such as 12 out of 3 gives back the mark from before it.
  field.oninput = () => {
    const { id, old } = (field.typing ??= { id: newId(), old: markNow(item) });
    const mark = parsePoints(field.value);
    field.ariaInvalid = !(mark >= 0 && mark <= most);
    save("mark", { item, old, new: isMistyped(field) ? old : mark }, id);
  };
  field.onblur = () => {
    if (isMistyped(field)) toast(`${field.value} was not saved. ${item} is marked from 0 to ${most}.`);
    Object.assign(field, { ariaInvalid: false, typing: null });
    showMarks();
  };
  const quick = quickMarks(most).map((mark) => {
    const choice = button(`${mark}`, () => setMark(item, markNow(item) === mark ? null : mark));
    return Object.assign(choice, { tabIndex: -1, value: mark });
  });
  return element(
    "div",
    { className: "item" },
    element("label", { htmlFor: id }, item),
    element("span", { className: "quick" }, ...quick),
    field,
    element("span", { className: "faint most" }, `of ${most}`),
  );
}

function quickMarks(most) {
  if (!Number.isInteger(most) || most > MOST_QUICK_POINTS) return [0, most / 2, most];
  const stride = most <= 2 ? 0.5 : 1;
  return Array.from({ length: most / stride + 1 }, (_, number) => number * stride);
}

const isMistyped = (field) => field.ariaInvalid === "true";

function setMark(item, mark, id) {
  markFields.get(item).typing = null;
  save("mark", { item, old: markNow(item), new: mark }, id);
}

// With no item, the first that has no mark.
function focusMark(item) {
  const all = [...markFields.values()];
  (markFields.get(item) ?? all.find((field) => !field.value) ?? all[0])?.focus();
}

function leaveMark(field) {
  const all = [...markFields.values()];
  const next = all[all.indexOf(field) + 1];
  if (isMistyped(field)) toast(`Give a number from 0 to ${state.lab.items[all.indexOf(field)][1]}.`);
  else if (next) next.focus();
  else goToNextUnmarked();
}

function giveFullMarks() {
  const unmarked = state.lab.items.filter(([item]) => markNow(item) === null);
  const id = newId();
  for (const [item, most] of unmarked) setMark(item, most, id);
  const given = `Full marks for ${counted(unmarked.length, "item")} that had none.`;
  toast(unmarked.length ? given : "Every item has a mark already.");
}

function showMarks() {
  if (!state.student) return;
  const student = withUnsaved(state.student);
  for (const [item, field] of markFields) {
    const mark = student.marks.get(item) ?? null;
    const isInUse = isMistyped(field) || (field.typing && isTyping());
    if (!isInUse && parsePoints(field.value) !== mark) {
      Object.assign(field, { value: mark ?? "", typing: null });
      if (field === document.activeElement) field.select(); // Or the next digit would be added to it.
    }
    for (const choice of field.parentNode.querySelectorAll("button")) {
      choice.ariaPressed = Number(choice.value) === mark;
    }
  }
  const checks = `Checks: ${student.checked}`;
  find("#score b").textContent = `${student.score ?? "?"} of ${state.lab.full}`;
  find("#score span").textContent = student.score === null ? "No score, as a check broke" : checks;
  showRemarks(student);
}

// A flag is settled by a row like any other, so that settling is saved and undone in the same way.
const rowSettling = (flag) => adjustmentsNow().find((row) => flag.item && row.settles === flag.key);
const settle = ({ item, key }) => save("adjust", { old: null, new: blankRow({ item, settles: key }) });

function settleFirstFlag() {
  const open = state.student.flags.filter((flag) => !rowSettling(flag));
  const flag = open.find(({ item }) => item);
  if (flag) toast(`Settled: ${flag.text}`, undoButton({ id: settle(flag) }));
  else toast(open.length ? "A check broke, so there is no score to accept. Override it, or mend it." : "No flag is open.");
}

function flagCard(flag) {
  const row = rowSettling(flag);
  const action = row ? button("Reopen", () => removeRemark(row)) : flag.item && button("Settle", () => settle(flag));
  const words = element("p", {}, `${row ? "Settled:" : "⚑"} ${flag.text}`);
  return element("div", { className: row ? "warning settled" : "warning" }, words, action);
}

function showRemarks({ adjustments, latePenalty, flags }) {
  const remarks = JSON.stringify([adjustments, latePenalty, flags]);
  if (remarks === remarksShown) return;
  remarksShown = remarks;
  find("#flags").replaceChildren(...flags.map(flagCard));
  const cards = adjustments.filter((row) => !row.settles).map((row) => remarkCard(row));
  if (latePenalty && !adjustments.some((row) => isLateness(row) && row.points !== null)) {
    const change = () => openEditor(blankRow({ item: "late", points: 0 }));
    cards.push(card("Late penalty", signed(latePenalty), "", button("Change", change)));
  }
  find("#remarks").replaceChildren(...cards);
  showRemarksInWork(adjustments);
}

function subjectOf(row) {
  if (row.settles) return "settling a flag";
  if (row.check) return checkCalled(row.check)?.title ?? row.check;
  if (row.place) return `${row.place[0]}, line ${row.place[1]}`;
  return isLateness(row) ? "Late penalty" : row.item;
}

// `after` is the element of the work that it stands under, if it is not in the panel.
function remarkCard(row, after = null) {
  const buttons = [button("Edit", () => openEditor(row, row, after)), button("Remove", () => removeRemark(row))];
  if (!after && !row.place && !isLateness(row) && othersInGroup().length) buttons.push(removeForAll(row));
  let points = row.points === null ? "" : signed(row.points);
  if (points && row.check) points = `${row.points} of ${checkCalled(row.check).points}`;
  let subject = after ? "" : subjectOf(row);
  if (row.check && points) {
    const earned = state.student.earned[state.lab.checks.indexOf(checkCalled(row.check))];
    subject += ` The check gave ${earned ?? "nothing"}.`;
  }
  return card(subject, points, row.comment, ...buttons);
}

function removeRemark(row, others = []) {
  if (closeEditor()) toast("Removed.", undoButton({ id: save("adjust", { old: row, new: null, others }) }));
}

function removeForAll(row) {
  const remove = button("Remove for all", () => removeRemark(row, othersInGroup()));
  return Object.assign(remove, { title: "Everyone who lost the same checks and has this" });
}

function card(subject, points, comment, ...buttons) {
  return element(
    "div",
    { className: "remark" },
    points && element("b", { className: "number" }, points),
    subject && element("div", { className: "faint" }, subject),
    comment && element("p", {}, comment),
    element("div", { className: "links" }, ...buttons),
  );
}

function showGroup(student) {
  const others = othersInGroup().length;
  const lost = ["nothing", "the same check"][student.lost.length] ?? `the same ${student.lost.length} checks`;
  const label = find("#order").value === "lost" ? "List by name " : "Take them together ";
  find("#group").hidden = !others;
  find("#group p").textContent = `${counted(others, "other")} lost ${lost}.`;
  find("#together").firstChild.textContent = label;
}

async function askAndLook(path, body) {
  await ask(path, body).catch((error) => toast(error.message));
  await takeNews();
}
