// The student's work: what the checks found, replays, and the code.

const work = find("#work");
let showsReplays = false;

// The server has escaped the student's text in `html`. `items` names each check, by its number.
function showWork({ html, items }) {
  work.innerHTML = html;
  work.scrollTop = 0;
  const failures = [...work.querySelectorAll(".failure")];
  for (const failure of failures) {
    const item = (failure.dataset.item = items[failure.id.replace("check-", "")]);
    const tools = element("div", { className: "tools" });
    if (checkCalled(item)) tools.append(button("Override", () => overrideCheck(item, tools)));
    const replay = failure.querySelector(".replay");
    if (replay) {
      Object.assign(replay, { hidden: !showsReplays });
      const toggle = button("Replay", () => showReplay(replay, replay.hidden));
      tools.prepend(Object.assign(toggle, { className: "show-replay", ariaExpanded: showsReplays }));
    }
    failure.append(tools, replay ?? "");
  }
  // One mistake can fail thirty checks, which would push the code out of sight.
  const repeats = failures.filter((failure) => failure.matches(".repeat"));
  if (repeats.length > 1) {
    const summary = element("summary", {}, `${repeats.length} more, with the same messages`);
    work.querySelector(".failures").append(element("details", { className: "repeats" }, summary, ...repeats));
  }
  for (const listing of work.querySelectorAll(".listing")) listing.tabIndex = 0;
  showJumps(failures.length);
  setUpReplays(work);
}

function showJumps(lost) {
  const targets = [
    [`${counted(lost, "check")} lost`, work.querySelector(".failures")],
    ...[...work.querySelectorAll(".file")].map((file) => [file.dataset.name, file]),
    ["Every check", work.querySelector("#checks")],
  ];
  const jumps = targets
    .filter(([, target]) => target)
    .map(([label, target]) => button(label, () => target.scrollIntoView()));
  find("#jumps").replaceChildren(...jumps);
}

function showReplay(replay, isShown) {
  replay.hidden = !isShown;
  replay.parentNode.querySelector(".show-replay").ariaExpanded = isShown;
}

function toggleReplays() {
  showsReplays = !showsReplays;
  for (const replay of work.querySelectorAll(".replay")) showReplay(replay, showsReplays);
  toast(showsReplays ? "Replays are shown for everyone." : "Replays are folded away.");
}

function showRemarksInWork(adjustments) {
  for (const old of work.querySelectorAll(".remark")) old.remove();
  for (const row of adjustments.toReversed()) {
    const after = row.place ? lineAt(...row.place) : row.check && toolsOf(row.check);
    after?.after(remarkCard(row, after));
  }
}

function lineAt(name, number) {
  const file = [...work.querySelectorAll(".file")].find((each) => each.dataset.name === name);
  return file?.querySelector(`[data-line="${number}"]`);
}

function toolsOf(item) {
  const failure = [...work.querySelectorAll(".failure")].find((each) => each.dataset.item === item);
  return failure?.querySelector(".tools");
}

function focusLine(line) {
  if (!line) return;
  line.tabIndex = -1;
  line.focus({ preventScroll: true });
  line.scrollIntoView({ block: "nearest" });
}

function focusFirstLineInSight() {
  const { top } = work.getBoundingClientRect();
  focusLine([...work.querySelectorAll(".line")].find((line) => line.getBoundingClientRect().top >= top));
}

work.onclick = (event) => {
  const line = event.target.closest(".line");
  if (line && state.student && getSelection().isCollapsed) commentOnLine(line);
};

work.onkeydown = (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const lines = [...work.querySelectorAll(".line")];
  if (!state.student) return;
  if (event.target.matches(".listing") && event.key === "Enter") focusLine(event.target.firstChild);
  else if (!event.target.matches(".line")) return;
  else if (by) focusLine(lines[lines.indexOf(event.target) + by]);
  else if (event.key === "Enter") commentOnLine(event.target);
  else return;
  event.preventDefault();
};
