// Naming changes, undoing them, and putting back what another program has saved over.

const MOST_NAMED = 3;
const undoable = []; // The ids of this tab's changes. Somebody else may be marking in another.

const nameOf = (key) => rows.get(key)?.name ?? "a former student";

function namesOf(keys) {
  const distinct = [...new Set(keys)];
  return distinct.length > MOST_NAMED ? counted(distinct.length, "student") : distinct.map(nameOf).join(" and ");
}

function describeRow(row) {
  const points = row.points !== null && (row.check ? `${row.points}` : signed(row.points));
  return [subjectOf(row), points, row.comment && `“${row.comment}”`].filter(Boolean).join(" ");
}

function describeStep({ kind, item, old, new: now }) {
  if (kind === "mark") return `${item} ${now ?? "cleared"}${old === null ? "" : ` (was ${old})`}`;
  return now ? describeRow(now) + (old ? ` (was ${describeRow(old)})` : "") : `removing ${describeRow(old)}`;
}

function describeChange(change) {
  if (change.kind === "undo") return change.undone ? "an undo" : "a redo";
  const steps = change.steps ?? [change];
  const first = steps.filter(({ key }) => key === steps[0].key);
  return `${first.map(describeStep).join(", ")} for ${namesOf(steps.map(({ key }) => key))}`;
}

const undoButton = ({ id, undone }) => button(undone ? "Redo" : "Undo", () => undo(id, !undone));

// Says what the server made of a change whose effect is not all in sight.
function announce(change) {
  if (!change) return toast("Undone, before it was saved.");
  const passed = change.passedOver.length ? ` Left with their own: ${namesOf(change.passedOver)}.` : "";
  if (find("#history").open) showHistory();
  if (!change.steps.length) return toast(`Nothing needed changing.${passed}`);
  toast(`${change.undone ? "Undone" : "Saved"}: ${describeChange(change)}.${passed}`, undoButton(change));
}

function undo(id, undone = true) {
  for (const field of markFields.values()) field.typing = null;
  const waiting = unsaved.filter((change) => change.id === id && change !== beingSent);
  waiting.forEach(forget);
  if (undoable.includes(id)) undoable.splice(undoable.indexOf(id), 1);
  if (!undone) undoable.push(id);
  enqueue({ id, kind: "undo", undone, unsent: waiting.length > 0 });
}

function undoLast() {
  if (undoable.length) undo(undoable.at(-1));
  else showHistory();
}

async function showHistory() {
  const { changes } = await ask("history").catch((error) => (toast(error.message), {}));
  if (!changes) return;
  const items = changes.toReversed().map((change) => {
    const words = element(change.undone ? "s" : "span", {}, describeChange(change));
    return element("li", {}, words, undoButton(change));
  });
  find("#history ol").replaceChildren(...items);
  find("#history .none").hidden = items.length > 0;
  if (!find("#history").open) find("#history").showModal();
}

function showOverwritten(steps) {
  const answer = (label, restore, chosen) =>
    button(label, () => askAndLook("overwritten", { restore, steps: chosen.map(({ id }) => id) }));
  const lines = steps.map((step) => describeChange(step));
  const box = find("#overwritten");
  if (box.dataset.lines === JSON.stringify(lines)) return;
  box.dataset.lines = JSON.stringify(lines);
  box.hidden = !steps.length;
  const items = steps.map((step, at) =>
    element("li", {}, element("span", {}, lines[at]), answer("Put back", true, [step]), answer("Keep", false, [step])),
  );
  box.querySelector("ul").replaceChildren(...items);
  box.querySelector(".buttons").replaceChildren(answer("Put them back", true, steps), answer("That was meant", false, steps));
}
