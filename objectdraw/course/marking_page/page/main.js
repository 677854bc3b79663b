// Moving between students, and keeping up with changes that are made elsewhere.

const LOOK_EVERY = 1500; // Milliseconds.
let version = 0; // Of the class, as this page last heard of it.
let requests = 0;

// Gives true once that student is on show.
async function goTo(key) {
  if (!closeEditor()) return false;
  const request = ++requests;
  if (!state.student) dropHeldKeys();
  work.focus();
  // Until they arrive, a key must not give a mark to the student who is still in sight.
  Object.assign(state, { student: null, wanted: key });
  find("#panel").inert = true;
  document.body.ariaBusy = true;
  showClass(false);
  pointAtStudent();
  let answer;
  try {
    answer = await ask(`students/${key}`);
  } catch (error) {
    if (request === requests) banner("trouble", error.message);
    return false;
  } finally {
    if (request === requests) document.body.ariaBusy = false;
  }
  if (request !== requests) return false;
  showStudent(answer);
  pressHeldKeys();
  return true;
}

function showStudent(answer) {
  const student = (state.student = answer.student);
  find("#name").textContent = student.name;
  find("#about").textContent = [student.id, student.late && "late"].filter(Boolean).join(" · ");
  find("#panel").inert = false;
  find("#panel").scrollTop = 0;
  document.body.classList.remove("hiding");
  remarksShown = "";
  showWork(answer);
  showMarks();
  showGroup(student);
  takeRow(student);
  rememberInAddress();
}

// A newer description of a student, who may be the one on show.
function takeStudent(student) {
  takeRow(student);
  const shown = state.student;
  // A mark must never be tied to work that the marker has not seen, so `work` stays as it was.
  if (shown?.key === student.key && student.version >= shown.version) {
    state.student = { ...student, work: shown.work };
  }
  showMarks();
}

async function takeNews() {
  const since = version;
  try {
    const news = await ask(`class?since=${since}`);
    if (since !== version || !news.rows.every(suitsHiding)) return;
    // Showing a student afresh, as after a regrade, must not cut a number or a sentence in two.
    const isStranded = !state.student && document.body.ariaBusy !== "true";
    if (since && (news.lab || isStranded) && (draft || game || isTyping())) return;
    version = news.version;
    if (news.comments) takeComments(news.comments);
    if (news.lab) takeLab(news);
    else news.rows.forEach(takeRow);
    showOutputs(news.outputs);
    showOverwritten(news.overwritten);
    showMarks();
    banner("trouble", "");
    if (news.lab || isStranded) await goTo(firstToShow());
    else if (rows.get(state.wanted)?.version > state.student?.version) {
      takeStudent((await ask(`students/${state.wanted}`)).student);
    }
  } catch (error) {
    banner("trouble", unsaved.length ? "" : error.message);
  }
}

function takeLab(news) {
  Object.assign(state, { lab: news.lab, student: null });
  document.title = `Marking ${news.lab.title}`;
  find("#title").textContent = news.lab.title;
  buildPanel();
  takeClass(news.rows);
  dispatchEvent(new Event("names"));
}

function firstToShow() {
  const keys = [...rows.keys()];
  return rows.has(state.wanted) ? state.wanted : (keys.find((key) => needsMarking(rows.get(key))) ?? keys[0]);
}

function showOutputs({ current, problem, notes, folder }) {
  const sentence = current ? "They are up to date." : "They are being brought up to date.";
  const list = find("#outputs ul");
  find("#outputs .state").textContent = problem || sentence;
  if (list.textContent !== notes.join("")) list.replaceChildren(...notes.map((note) => element("li", {}, note)));
  if (find("#outputs .folder").textContent !== folder) find("#outputs .folder").textContent = folder;
  banner("outputs", problem && `The outputs are waiting. ${problem}`);
}

function toggleNames() {
  if (!closeEditor()) return;
  state.hidesNames = find("#hide").ariaPressed = !state.hidesNames;
  find("#search").value = "";
  find("#toast").textContent = "";
  document.body.classList.toggle("hiding", state.hidesNames);
  version = 0;
  takeNews();
}

async function keepUp() {
  await takeNews();
  if (state.lab) await sendUnsaved();
  setTimeout(keepUp, LOOK_EVERY);
}

const CLICKS = {
  "#previous": () => step(-1),
  "#next": () => step(1),
  "#next-unmarked": goToNextUnmarked,
  "#add": () => openEditor(blankRow()),
  "#override": overrideFirstLost,
  "#together": toggleGroups,
  "#run": playProgram,
  "#hide": toggleNames,
  "#show-class": () => showClass(!document.body.matches(".with-class")),
  "#show-history": showHistory,
  "#show-outputs": () => find("#outputs").showModal(),
  "#show-keys": () => find("#keys").showModal(),
};
for (const [selector, action] of Object.entries(CLICKS)) find(selector).onclick = action;
for (const each of document.querySelectorAll("dialog .close")) {
  each.addEventListener("click", () => each.closest("dialog").close());
}
find("#search").oninput = find("#filter").onchange = listStudents;
find("#order").onchange = changeOrder;
find("#hide").ariaPressed = state.hidesNames;
addEventListener("beforeunload", (event) => (unsaved.length || hasDraft()) && event.preventDefault());
keepUp();
