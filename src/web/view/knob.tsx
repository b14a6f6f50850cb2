import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Document } from "yaml";
import { STANDINGS } from "../../rulesets/contract.js";
import { isNumeric } from "../../values/kinds.js";
import type { Knob, Outline } from "../messages.js";
import { textOf } from "../project.js";
import { lineOf, offsetOf } from "../text/find.js";
import { plainValue, stepped, wordsOf } from "../text/steps.js";
import { knobIn, turned } from "../text/turn.js";
import type { Bench } from "./bench.js";
import { Worded } from "./parts.js";

/** The scenario's text, for the controls that edit it. */
export interface Editing {
  readonly bench: Bench;
  readonly outline: Outline;
  readonly text: string;
  readonly document: Document.Parsed;
  edit(text: string, typedInto?: string): void;
  /** For an edit that brings new cases. They have no earlier figures, so changes are measured from it. */
  enlarge(text: string): void;
}

/** Turns of one knob in a row. Each edits the text as it was before the first, so turning back leaves no trace. */
interface Run {
  readonly from: { readonly text: string; readonly value: string };
  readonly typed: string;
  readonly text: string;
}

const LONGEST_IN_A_ROW = 14;
const CHANCES = ["25%", "50%", "75%"];

/** A yes or no is shown in those words, however it is written. */
function spoken({ kind }: Knob, text: string): string {
  const value = kind?.type === "flag" ? plainValue(kind, text) : undefined;
  return value === undefined ? text : value ? "yes" : "no";
}

function KnobRow({ knob, bench, outline, text, document, edit }: Editing & { knob: Knob }) {
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  const [lastRun, setRun] = useState<Run>();
  const [isFocused, setFocused] = useState(false);
  const run = lastRun?.text === text ? lastRun : undefined;
  const found = knobIn(document, knob);
  const written = spoken(knob, found ? lineOf(found.node, document) : knob.value);
  const value = run && (isFocused || run.typed) ? run.typed : written;

  function turn(typed: string, isTyping = false): void {
    const from = run?.from ?? { text, value: written };
    const plain = plainValue(knob.kind, typed);
    const isBack =
      typed === from.value || (!isTyping && plain !== undefined && plain === plainValue(knob.kind, from.value));
    const next = isBack ? from.text : turned(from.text, outline, knob, typed);
    setRun({ from, typed: isBack ? from.value : typed, text: next });
    if (next !== text) edit(next, isTyping ? knob.id : undefined);
  }

  const { faults, read } = bench.answers;
  const [start = 0, end = -1] = found?.node?.range ?? [];
  const problems = useRef<string[]>([]);
  // Faults have their places in the text that was read, so until this one is, the last stay.
  if (read && textOf(read) === text) {
    const isHere = (at: number): boolean => at >= start && at <= end;
    problems.current = faults
      .filter((fault) => fault.file === read.main && isHere(offsetOf(text, fault)))
      .map(({ message }) => message);
  }
  const problem = problems.current.join("; ");
  useEffect(() => {
    if (isFocused) row.current!.scrollIntoView({ block: "nearest" });
  }, [problem, isFocused]);

  const words = wordsOf(knob.kind);
  const isMenu = !knob.isList && (knob.kind?.type === "flag" || knob.kind?.type === "choice");
  const chances = knob.kind?.type === "flag" && knob.mayBeRandom ? CHANCES : [];
  const isLong = !knob.kind || knob.kind.type === "table" || (run?.from.value ?? value).length > LONGEST_IN_A_ROW;
  const [down, up] = [-1, 1].map((steps) => stepped(knob, value, steps));
  const field = {
    id,
    name: knob.id,
    value,
    disabled: knob.isSwept,
    "aria-invalid": problem !== "",
    "aria-describedby": `${id}-about ${id}-problem`,
    onFocus: () => setFocused(true),
    onBlur: () => setFocused(false),
  };
  const stepper = (to: string | undefined, verb: string, sign: string) =>
    knob.kind &&
    isNumeric(knob.kind) &&
    !isLong && (
      // The arrow keys do the same, so these are left out of the tab order.
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${verb} ${knob.label}`}
        disabled={!to || knob.isSwept}
        onClick={() => turn(to!)}
      >
        {sign}
      </button>
    );

  return (
    <div ref={row} class={`knob${isLong ? " long" : ""}${found ? " given" : ""}`}>
      <label for={id}>{knob.label}</label>
      <div class="entry">
        {stepper(down, "Lower", "−")}
        {isMenu ? (
          <select {...field} onChange={({ currentTarget }) => turn(currentTarget.value)}>
            {[...new Set([...words, ...chances, value])].map((word) => (
              <option key={word}>{word}</option>
            ))}
          </select>
        ) : (
          <input
            {...field}
            placeholder={knob.default ?? "none"}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => turn(currentTarget.value, true)}
            onKeyDown={(event) => {
              const to = { ArrowDown: down, ArrowUp: up }[event.key];
              if (!to) return;
              event.preventDefault();
              turn(to);
            }}
          />
        )}
        {stepper(up, "Raise", "+")}
      </div>
      <p class="about" id={`${id}-about`}>
        {knob.standing && (
          <span class={`standing ${knob.standing}`} title={STANDINGS[knob.standing]}>
            {knob.standing}
          </span>
        )}
        {knob.meaning}
      </p>
      {!isMenu && !knob.isSwept && words.length > 1 && (
        <p class="words">
          {words.map((word) => (
            <button key={word} type="button" tabIndex={-1} aria-pressed={word === value} onClick={() => turn(word)}>
              {word}
            </button>
          ))}
        </p>
      )}
      <p class="usual">
        {knob.isSwept ? "set by the sweep" : knob.default !== undefined && `default ${spoken(knob, knob.default)}`}
        {found && !knob.isSwept && (
          <button type="button" class="link" aria-label={`Clear ${knob.label}`} onClick={() => turn("")}>
            clear
          </button>
        )}
      </p>
      <p class="problem" id={`${id}-problem`} role="alert">
        {problem && <Worded text={problem} />}
      </p>
    </div>
  );
}

export const Knobs = ({ knobs, ...editing }: Editing & { knobs: readonly Knob[] }) => (
  <div class="knobs">
    {knobs.map((knob) => (
      <KnobRow key={knob.id} knob={knob} {...editing} />
    ))}
  </div>
);
