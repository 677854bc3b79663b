// The widgets of a program that is being played, as the browser's own, laid over their pictures.

const CONTROLS = {
  Button: (edit, use) => button("", use),
  TextField: (edit, use) =>
    element("input", {
      autocomplete: "off",
      oninput: ({ target }) => edit(target.value),
      onkeydown: ({ key }) => void (key === "Enter" && use()),
    }),
  TextArea: (edit) => element("textarea", { oninput: ({ target }) => edit(target.value) }),
  Slider: (edit, use) => element("input", { type: "range", oninput: ({ target }) => use(edit(target.valueAsNumber)) }),
  ComboBox: (edit, use) => element("select", { onchange: ({ target }) => use(edit(target.selectedIndex)) }),
  CheckBox: (edit, use) => {
    const box = element("input", { type: "checkbox", onchange: () => use(edit(box.checked)) });
    return element("label", {}, box, element("span", {}));
  },
};

// checking/player/live.py says what a control holds. `game.actions` have yet to be sent.
function showControls(game, controls) {
  const layer = find("#play .controls-layer");
  const old = new Map([...layer.children].map((each) => [each.widget, each]));
  for (const [id, kind, [left, top, width, height], ...rest] of controls) {
    const control = old.get(id) ?? layer.appendChild(newControl(game, id, kind));
    old.delete(id);
    const box = Object.entries({ left, top, width, height });
    for (const [side, pixels] of box) control.style[side] = `${pixels}px`;
    const isBeingEdited = game.actions.some(([action, widget]) => action === "edit_widget" && widget === id);
    if (!isBeingEdited) fillControl(control, kind, ...rest);
  }
  for (const gone of old.values()) gone.remove();
}

function newControl(game, id, kind) {
  const edit = (value) => game.actions.push(["edit_widget", id, value]);
  const use = () => game.actions.push(["use_widget", id]);
  return Object.assign(CONTROLS[kind](edit, use), { widget: id });
}

function fillControl(control, kind, isEnabled, value, caption, [min, max], items) {
  (control.control ?? control).disabled = !isEnabled;
  if (kind === "Button") {
    control.textContent = value;
  } else if (kind === "CheckBox") {
    control.control.checked = value === "True";
    control.lastChild.textContent = caption;
  } else if (kind === "ComboBox") {
    if (control.length !== items.length) control.replaceChildren(...items.map((item) => new Option(item)));
    if (control.selectedIndex !== Number(value)) control.selectedIndex = Number(value);
  } else if (kind === "Slider") {
    Object.assign(control, { min, max, value });
  } else if (control.value !== value) {
    control.value = value;
    control.scrollTop = control.scrollHeight;
  }
}
