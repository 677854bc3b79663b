// What the other scripts share. They are served as one file, in the order that server.py gives.

const STOPPED = "objectdraw mark has stopped. Run it again, and open the address that it prints.";
const address = new URL(location);

// Each run of `objectdraw mark` has its own token. A tab left from the last run takes up the new one.
localStorage.token = address.searchParams.get("token");

const state = {
  lab: null,
  student: null, // The one on show, as the server last described them. Null while moving on.
  wanted: address.searchParams.get("student"), // The key of the one on show, or on the way.
  hidesNames: address.searchParams.has("hide"),
  comments: [],
};

const find = (selector) => document.querySelector(selector);

// Children that are strings become text, never markup.
function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const button = (label, onclick) => element("button", { type: "button", onclick }, label);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

// Null for a blank, and NaN for what is no number. A decimal comma is fine.
function parsePoints(text) {
  const typed = text.trim().replace(",", ".").replace("−", "-");
  if (typed === "") return null;
  return /^[+-]?(\d+\.?\d{0,4}|\.\d{1,4})$/.test(typed) ? Number(typed) : NaN;
}

// An answer that was on its way when names were hidden must not bring one back.
const suitsHiding = (row) => (row.id === "") === state.hidesNames;

// It throws an Error whose isTemporary tells whether the same request may yet succeed.
async function ask(path, body) {
  const url = new URL(path, location);
  url.searchParams.set("token", localStorage.token);
  if (state.hidesNames) url.searchParams.set("hide", "");
  const headers = { "Content-Type": "application/json" };
  let response, answer;
  try {
    response = await fetch(url, body && { method: "POST", headers, body: JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw Object.assign(new Error(STOPPED), { isTemporary: true });
  }
  if (response.ok) return answer;
  if (response.status === 403) throw Object.assign(new Error(STOPPED), { isTemporary: true });
  throw Object.assign(new Error(answer.error), { isTemporary: response.status >= 500 });
}

function rememberInAddress() {
  address.hash = "";
  address.searchParams.set("token", localStorage.token);
  address.searchParams.set("student", state.wanted);
  if (state.hidesNames) address.searchParams.set("hide", "");
  else address.searchParams.delete("hide");
  history.replaceState(null, "", address);
}

function toast(message, ...buttons) {
  find("#toast").replaceChildren(message, ...buttons);
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => (find("#toast").textContent = ""), 5000);
}

// A message across the top, until it is replaced by one of the same name, or by none.
function banner(name, message, ...buttons) {
  const old = document.getElementById(`banner-${name}`);
  if (old?.firstChild.textContent === message) return;
  old?.remove();
  if (!message) return;
  const properties = { id: `banner-${name}`, className: "warning" };
  find("#banners").append(element("div", properties, element("p", {}, message), ...buttons));
}

// A button often gives way to another under the pointer, which a double click would press too.
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button") || event.target.closest(".moves, .replay, #play")) return;
  event.stopPropagation();
  event.preventDefault();
}

addEventListener("click", ignoreSecondClick, { capture: true });
