import type { Asked, OfferedQuestion, Outline, Shown } from "../messages.js";
import { save, saveTogether } from "../state/disk.js";
import type { Bench } from "./bench.js";
import { FOR_SAVING, OptionField } from "./options.js";
import { copy, Dialog } from "./parts.js";

interface Props {
  readonly bench: Bench;
  readonly question: OfferedQuestion;
  readonly outline: Outline;
  /** Options that hold only while this is open, since they slow every answer. */
  readonly saving: Asked;
  setSaving(saving: Asked | undefined): void;
}

/** Whatever makes a page to print or send is asked for from the start. */
export const savingFor = ({ options }: OfferedQuestion, asked: Asked = {}): Asked => ({
  html: !asked.toShore,
  ...(options.some(({ name, choices }) => name === "format" && choices?.includes("html")) && { format: "html" }),
});

export const Command = ({ bench, shown }: { bench: Bench; shown: Shown }) => (
  <p class="command">
    <span>In a terminal</span>
    <code>{bench.answers.standing === "final" ? shown.command : "…"}</code>
  </p>
);

export function Saving({ bench, question, outline, saving, setSaving }: Props) {
  const { standing, shown, faults } = bench.answers;
  const { files, printed } = shown!;
  const names = Object.keys(files);
  const button = (label: string, onClick: () => void) => (
    <button key={label} type="button" disabled={standing !== "final"} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Dialog title="Save this answer" close={() => setSaving(undefined)}>
      <div class="fields">
        {question.options
          .filter(({ name }) => FOR_SAVING.includes(name))
          .map((option) => (
            <OptionField
              key={option.name}
              {...{ option, outline }}
              value={saving[option.name]}
              problem=""
              set={(value) => setSaving({ ...saving, [option.name]: value })}
            />
          ))}
      </div>
      {faults[0] && <p class="problem">{faults[0].message}</p>}
      <h3>Files</h3>
      <div class="files">
        {names.map((name) => button(name, () => save(name, files[name]!)))}
        {names.length > 1 && button("All, as a .zip", () => saveTogether(question.name, files))}
        {names.length === 0 && <p class="hint">This question writes no files of its own.</p>}
      </div>
      <h3>As text</h3>
      <div class="files">
        {button("Copy the text", () => copy(printed, "the text.", bench.say))}
        {button("Save the text", () => save(`${question.name}.txt`, printed))}
      </div>
      <textarea readOnly aria-label="The answer as text" rows={8} wrap="off" value={printed} />
      <Command bench={bench} shown={shown!} />
    </Dialog>
  );
}
