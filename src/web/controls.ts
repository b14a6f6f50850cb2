import { STANDINGS } from "../rulesets/contract.js";
import { isNumeric, type Kind } from "../values/kinds.js";
import { parseValue } from "../values/parse.js";
import { Problem } from "../values/problem.js";
import { nudged } from "../values/range.js";
import { writeValue } from "../values/write.js";
import type { Knob } from "./knobs.js";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export interface Control {
  readonly knob: Knob;
  readonly element: HTMLElement;
  show(value: string, problem: string | undefined): void;
}

let made = 0;

export function controlFor(knob: Knob, onChange: (value: string) => void): Control {
  const id = `control-${++made}`;
  const choices = choicesOf(knob.kind);
  const isMenu = !knob.long && (knob.kind?.type === "flag" || knob.kind?.type === "choice");
  // A swimmer's yes/no field may be a chance; a setting may not.
  const chances = knob.kind?.type === "flag" && !knob.standing ? ["25%", "50%", "75%"] : [];
  const option = (value: string): HTMLOptionElement => element("option", { value }, value);
  const options = [...new Set([...choices, ...chances, ...(isMenu ? [knob.initial] : [])])].map(option);
  const input = isMenu
    ? element("select", {}, ...options)
    : element("input", { type: "text", spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  Object.assign(input, { id, name: knob.id, oninput: () => onChange(input.value) });
  input.setAttribute("aria-describedby", `${id}-meaning ${id}-problem`);

  const entry = element("div", { className: "entry" }, input);
  if (!isMenu && choices.length > 0) {
    input.setAttribute("list", `${id}-choices`);
    entry.append(element("datalist", { id: `${id}-choices` }, ...options));
  }
  const steppers = knob.long ? [] : steppersFor(knob, input, onChange);
  entry.append(...steppers.map(({ button }) => button));

  const standing = knob.standing
    ? [
        element("span", { className: `standing ${knob.standing}`, title: STANDINGS[knob.standing] }, knob.standing),
        " ",
      ]
    : [];
  const message = element("p", { id: `${id}-problem`, className: "problem", role: "alert" });
  const row = element(
    "div",
    { className: knob.long || knob.initial.length > 14 ? "control long" : "control" },
    element("label", { htmlFor: id }, knob.label),
    entry,
    element(
      "p",
      { id: `${id}-meaning`, className: "note" },
      ...standing,
      knob.meaning,
      !isMenu && choices.length > 0 ? ` (${choices.join(", ")})` : "",
    ),
    message,
  );
  return {
    knob,
    element: row,
    show(value, problem) {
      if (input instanceof HTMLSelectElement && ![...input.options].some((one) => one.value === value))
        input.append(option(value));
      if (input.value !== value) input.value = value;
      if (message.textContent !== (problem ?? "")) message.textContent = problem ?? "";
      input.setAttribute("aria-invalid", String(problem !== undefined));
      row.classList.toggle("changed", value !== knob.initial);
      for (const { button, next } of steppers) button.disabled = next() === undefined;
    },
  };
}

function choicesOf(kind: Kind | undefined): readonly string[] {
  if (kind?.type === "flag") return ["true", "false"];
  if (kind?.type === "choice") return kind.options;
  return kind && isNumeric(kind) ? Object.keys(kind.names ?? {}) : [];
}

/** Minus and plus buttons for a plain number. The arrow keys do the same, so they are left out of the tab order. */
function steppersFor(
  { kind, step, label }: Knob,
  input: HTMLInputElement | HTMLSelectElement,
  onChange: (value: string) => void,
) {
  if (!kind || !isNumeric(kind)) return [];
  const steppers = [-1, 1].map((direction) => {
    const next = (): string | undefined => {
      try {
        const value = parseValue(kind, input.value);
        const moved = Number.isFinite(value) ? nudged(kind, step, value, direction) : value;
        return moved === value ? undefined : writeValue(kind, moved);
      } catch (error) {
        if (error instanceof Problem) return undefined;
        throw error;
      }
    };
    const onclick = (): void => onChange(next() ?? input.value);
    const ariaLabel = `${direction < 0 ? "Lower" : "Raise"} ${label}`;
    return {
      next,
      button: element("button", { type: "button", tabIndex: -1, ariaLabel, onclick }, direction < 0 ? "−" : "+"),
    };
  });
  input.onkeydown = (event: KeyboardEvent) => {
    const button = steppers[["ArrowDown", "ArrowUp"].indexOf(event.key)]?.button;
    if (!button || button.disabled) return;
    event.preventDefault();
    button.click();
  };
  return steppers;
}
