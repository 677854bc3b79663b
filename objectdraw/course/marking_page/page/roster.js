// The list of students, and the order in which they are taken.

const rows = new Map(); // By key, in the order of grades.csv.
const groups = new Map(); // The keys of those who lost the same checks.
const entries = new Map(); // The button of each student who is listed.
let listed = [];

const FILTERS = {
  all: () => true,
  unmarked: (row) => !row.marked,
  flagged: (row) => row.flagged,
  late: (row) => row.late,
};

const needsMarking = (row) => !row.marked || row.flagged;
const groupOf = (row) => groups.get(row.lost.join()) ?? [row.key];

function takeClass(newRows) {
  rows.clear();
  groups.clear();
  if (state.hidesNames) newRows.sort((a, b) => a.number - b.number);
  for (const row of newRows) {
    rows.set(row.key, row);
    if (!groups.has(row.lost.join())) groups.set(row.lost.join(), []);
    groupOf(row).push(row.key);
  }
  listStudents();
  showProgress();
}

function takeRow(row) {
  if (!suitsHiding(row) || !(row.version > rows.get(row.key)?.version)) return;
  rows.set(row.key, row);
  if (entries.has(row.key)) fillEntry(entries.get(row.key), row);
  showProgress();
}

// Marking somebody does not take them off the list, so that "previous" still leads back to them.
function listStudents() {
  const bare = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = bare(find("#search").value).split(/\s+/);
  const isWanted = (row) =>
    FILTERS[find("#filter").value](row) &&
    words.every((word) => bare(`${row.name} ${row.id}`).includes(word));
  const isGrouped = find("#order").value === "lost";
  const sections = isGrouped ? [...groups.values()] : [[...rows.keys()]];
  const children = [];
  entries.clear();
  for (const keys of sections.sort((a, b) => b.length - a.length)) {
    const wanted = keys.map((key) => rows.get(key)).filter(isWanted);
    const section = element("div", {});
    if (isGrouped && wanted.length) section.append(element("h2", {}, describeGroup(wanted)));
    for (const row of wanted) {
      const entry = button("", () => goTo(row.key));
      entry.tabIndex = -1;
      entries.set(row.key, fillEntry(entry, row));
      section.append(entry);
    }
    children.push(section);
  }
  listed = [...entries.keys()];
  if (!listed.length) children.push(element("p", { className: "faint" }, "Nobody fits."));
  find("#list").replaceChildren(...children);
  pointAtStudent();
}

function describeGroup(members) {
  const [first, ...rest] = members[0].lost;
  if (first === undefined) return `${members.length} lost nothing`;
  const more = rest.length ? ` and ${rest.length} more` : "";
  return `${members.length} lost “${state.lab.checks[first]?.title}”${more}`;
}

function fillEntry(entry, row) {
  const sign = (className, ariaLabel, text) =>
    element("span", { className, ariaLabel, title: ariaLabel, role: "img" }, text);
  const tick = row.marked ? sign("tick passed", "marked", "✓") : sign("tick", "unmarked", "");
  const parts = [
    state.lab.items.length > 0 && tick,
    element("bdi", {}, row.name),
    row.late && element("small", { className: "faint" }, "late"),
    row.flagged && sign("flag", "flagged", "⚑"),
    element("span", { className: "number" }, `${row.score ?? "?"}`),
  ];
  entry.replaceChildren(...parts.filter(Boolean));
  return entry;
}

function pointAtStudent() {
  pointAtStudent.entry?.removeAttribute("aria-current");
  const entry = (pointAtStudent.entry = entries.get(state.wanted));
  entry?.setAttribute("aria-current", "true");
  entry?.scrollIntoView({ block: "nearest" });
}

function showProgress() {
  const marked = [...rows.values()].filter((row) => row.marked).length;
  find("#progress").hidden = !state.lab.items.length;
  Object.assign(find("#progress progress"), { max: rows.size, value: marked });
  find("#progress span").textContent = `${marked} of ${rows.size} marked`;
}

function step(by) {
  const key = listed[entries.has(state.wanted) ? listed.indexOf(state.wanted) + by : 0];
  if (key) goTo(key);
  else toast(`This is the ${by > 0 ? "end" : "start"} of the list.`);
}

function goToNextUnmarked() {
  const at = listed.indexOf(state.wanted);
  const others = [...listed.slice(at + 1), ...listed.slice(0, Math.max(at, 0))];
  const key = others.find((each) => needsMarking(rows.get(each)));
  if (key) goTo(key);
  else toast("Nobody else in this list lacks a mark or has an open flag.");
}

function toggleGroups() {
  find("#order").value = find("#order").value === "lost" ? "name" : "lost";
  changeOrder();
}

function changeOrder() {
  listStudents();
  if (state.student) showGroup(state.student);
}

function showClass(isShown) {
  document.body.classList.toggle("with-class", isShown);
  find("#show-class").ariaExpanded = isShown;
}
