/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label.field", { key: label }, h("span", null, label), control);
}

/**
 * @param {string} label
 * @param {Record<string, string>} choices Labels by value.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function select(label, choices, chosen, choose) {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return field(label, h("select", { onchange: (event) => choose(event.target.value) }, options));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function toggle(label, checked, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.checked);
  return field(label, h("input", { type: "checkbox", role: "switch", checked, onchange }));
}

/**
 * One line of text and its button.
 * @param {{label: string, action: string, value?: string, submit: (text: string) => unknown}} form
 * @param {Record<string, string | number | boolean>} [attributes]
 */
export function textForm({ label, action, value, submit }, attributes = {}) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(String(new FormData(event.target).get("text")));
  };
  return h(
    "form.text-form",
    { key: label, onsubmit },
    h(
      "label",
      null,
      h("span", null, label),
      h("input", { name: "text", value, required: true, autocomplete: "off", dir: "auto", ...attributes }),
    ),
    h("button.button.primary", null, action),
  );
}

/** @param {string} text */
export function problem(text) {
  return text && h("p.problem", { role: "alert", key: "problem" }, text);
}

/** @param {string} typed A number if it is one. Anything else goes as typed, for the server to name. */
export function numberFrom(typed) {
  const text = typed.trim().replace("−", "-");
  return /^[-+]?\d+$/.test(text) ? Number(text) : text || null;
}

/** @param {string} typed */
export function numbersFrom(typed) {
  return typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(numberFrom);
}
