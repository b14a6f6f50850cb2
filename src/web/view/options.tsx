// A question's form, made from its declared options.
import { useId } from "preact/hooks";
import { capitalised } from "../../present/words.js";
import type { Asked, OfferedOption, OfferedQuestion, Outline } from "../messages.js";
import type { Bench } from "./bench.js";
import { Worded } from "./parts.js";

/** Options that bear only on what is saved. */
export const FOR_SAVING = ["html", "svg", "format", "update"];
const SELDOM_USED = ["dice", "step", "tolerance", "toShore", "seed"];

/** Options that take one of the scenario's own names. */
function menuFor({ name, choices }: OfferedOption, outline: Outline): readonly string[] | undefined {
  if (name === "swimmer") return outline.swimmers.map((one) => one.name);
  return name === "ruleset" || name === "base" ? outline.rulesets.map((one) => one.name) : choices;
}

function suggestionsFor({ name, meaning }: OfferedOption, outline: Outline): readonly string[] {
  if (name === "distance") return outline.distances;
  if (meaning.startsWith("KEY=VALUE,")) return outline.keys.map((key) => `${key.name}=`);
  const sides = name === "rows" || name === "cols" ? ["distance", "ruleset", "swimmer"] : [];
  if (sides.length === 0 && !meaning.includes("KEY=")) return [];
  return [...sides, ...outline.keys.map((key) => `${key.name}=${key.values}`)];
}

interface FieldProps {
  readonly option: OfferedOption;
  readonly value: Asked[string] | undefined;
  readonly outline: Outline;
  readonly problem: string;
  set(value: Asked[string], isTyping?: boolean): void;
}

export function OptionField({ option, value, outline, problem, set }: FieldProps) {
  const id = useId();
  const { name, form, meaning, example } = option;
  const field = { name: option.flag, "aria-invalid": problem !== "", "aria-describedby": `${id}-about` };
  if (form === "toggle") {
    return (
      <label class="toggle">
        <input
          type="checkbox"
          name={field.name}
          checked={value === true}
          onChange={(event) => set(event.currentTarget.checked)}
        />
        {meaning}
      </label>
    );
  }
  const texts = [value ?? []].flat().map(String);
  const menu = menuFor(option, outline);
  const suggestions = suggestionsFor(option, outline);
  const boxes = texts.length > 0 ? texts : [""];
  return (
    <div class={menu || !meaning.includes("KEY=") ? "option" : "option wide"}>
      <label for={id}>{capitalised(name)}</label>
      {menu ? (
        <select {...field} id={id} value={boxes[0]} onChange={(event) => set(event.currentTarget.value)}>
          <option value="">{form === "repeatable" ? "all" : "default"}</option>
          {[...new Set([...menu, ...texts.filter(Boolean)])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        boxes.map((text, index) => (
          <div key={index} class="choosing">
            <input
              {...field}
              id={index === 0 ? id : undefined}
              aria-label={index === 0 ? undefined : `${name} ${index + 1}`}
              value={text}
              placeholder={example && `such as ${example}`}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => set(boxes.with(index, event.currentTarget.value), true)}
            />
            {suggestions.length > 0 && (
              <select
                aria-label={`Suggestions for ${name}`}
                value=""
                onChange={(event) => set(boxes.with(index, event.currentTarget.value))}
              >
                <option value="" hidden />
                {suggestions.map((suggestion) => (
                  <option key={suggestion}>{suggestion}</option>
                ))}
              </select>
            )}
          </div>
        ))
      )}
      <p class={problem ? "problem" : "about"} id={`${id}-about`} title={meaning} hidden={!problem && !!menu}>
        <Worded text={problem || meaning} />
      </p>
      {form === "repeatable" && !menu && name !== "distance" && boxes.at(-1) && (
        <button type="button" class="link" onClick={() => set([...boxes, ""])}>
          + another
        </button>
      )}
    </div>
  );
}

export function Options({
  bench,
  question,
  outline,
}: {
  bench: Bench;
  question: OfferedQuestion;
  outline: Outline;
}) {
  const start = outline.starts[question.name] ?? {};
  const asked = { ...start, ...bench.asked[question.name] };
  const set = (name: string, value: Asked[string], isTyping = false): void =>
    bench.change(
      (work) => ({
        ...work,
        asked: { ...work.asked, [question.name]: { ...work.asked[question.name], [name]: value } },
      }),
      isTyping ? `--${name}` : undefined,
    );
  const fieldOf = (option: OfferedOption) => {
    const faults = bench.answers.faults.filter(({ file }) => file === option.flag);
    return (
      <OptionField
        key={option.name}
        {...{ option, outline }}
        value={asked[option.name]}
        problem={faults.map(({ message }) => message).join("; ")}
        set={(value, isTyping) => set(option.name, value, isTyping)}
      />
    );
  };
  const offered = question.options.filter(({ name }) => !FOR_SAVING.includes(name));
  const isInFront = ({ name, isShared }: OfferedOption): boolean =>
    !SELDOM_USED.includes(name) && (name in start || !isShared);
  return (
    <div class="options" key={question.name}>
      <div class="fields">
        {"seed" in start && (
          <button
            type="button"
            class="primary roll"
            onClick={() => set("seed", String((Number(asked.seed) || 0) + 1))}
          >
            Roll a swim
          </button>
        )}
        {offered.filter(isInFront).map(fieldOf)}
      </div>
      <details>
        <summary>More options</summary>
        <div class="fields">{offered.filter((option) => !isInFront(option)).map(fieldOf)}</div>
      </details>
    </div>
  );
}
