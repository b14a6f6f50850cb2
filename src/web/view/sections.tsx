import { useState } from "preact/hooks";
import { isSheet } from "../project.js";
import { sourceOf, withValue } from "../text/edit.js";
import { freshName, sheetOfSwimmers, withoutSwimmer, withSwimmer } from "../text/turn.js";
import { spareFiles } from "./bench.js";
import { type Editing, Knobs } from "./knob.js";
import { Tabs } from "./parts.js";

export function Swimmers(editing: Editing) {
  const { bench, outline, text, document, edit, enlarge } = editing;
  const [wanted, choose] = useState("");
  const { name, knobs } = outline.swimmers.find((one) => one.name === wanted) ?? outline.swimmers[0]!;
  const sheet = sheetOfSwimmers(document);
  function add(): void {
    const added = freshName("swimmer", outline.swimmers);
    enlarge(withSwimmer(text, added));
    choose(added);
  }
  return (
    <>
      <div class="owners">
        <Tabs
          label="Swimmers"
          look="chips"
          names={outline.swimmers.map((one) => one.name)}
          chosen={name}
          choose={choose}
        />
        {!sheet && (
          <button type="button" class="link" onClick={add}>
            + Add a swimmer
          </button>
        )}
        {spareFiles(bench)
          .filter(isSheet)
          .map((file) => (
            <button
              key={file}
              type="button"
              class="link"
              onClick={() => enlarge(withValue(text, ["swimmers"], sourceOf(file)))}
            >
              Take the swimmers from {file}
            </button>
          ))}
      </div>
      {sheet ? (
        <p class="hint">
          These swimmers come from a sheet.{" "}
          <button type="button" class="link" onClick={() => bench.goTo({ file: sheet })}>
            Edit {sheet}
          </button>
        </p>
      ) : (
        <p class="hint">
          A score is a number, or dice such as 4d6dl1. For a whole party, open its spreadsheet as CSV.
        </p>
      )}
      <fieldset disabled={!!sheet}>
        <Knobs knobs={knobs} {...editing} />
      </fieldset>
      {!sheet && outline.swimmers.length > 1 && (
        <button type="button" class="remove" onClick={() => edit(withoutSwimmer(text, name))}>
          Remove {name}
        </button>
      )}
    </>
  );
}

export const Swim = (editing: Editing) => (
  <>
    <h2>The sea</h2>
    <Knobs knobs={editing.outline.sea} {...editing} />
    <h2>The swim</h2>
    <Knobs knobs={editing.outline.swim} {...editing} />
  </>
);

export function Sweep(editing: Editing) {
  const { outline, text, enlarge } = editing;
  const unswept = outline.keys.filter(({ name }) => !outline.sweep.some(({ label }) => label === name));
  function add(menu: HTMLSelectElement): void {
    const { name, values } = unswept.find((key) => key.name === menu.value)!;
    enlarge(withValue(text, ["sweep", name], sourceOf(values, true)));
    menu.value = "";
  }
  return (
    <>
      <p class="hint">
        A sweep tries several values at once, and answers for every combination. Give a list, or a range such as
        3..18.
      </p>
      <Knobs knobs={outline.sweep} {...editing} />
      <select class="adding" aria-label="Sweep a key" onChange={({ currentTarget }) => add(currentTarget)}>
        <option value="">Sweep {outline.sweep.length > 0 ? "another" : "a"} key…</option>
        {unswept.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </>
  );
}
