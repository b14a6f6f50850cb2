import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../../present/words.js";
import { describePlace, type Fault } from "../../values/faults.js";
import type { Asked, OfferedQuestion, Shown } from "../messages.js";
import type { Bench } from "./bench.js";
import { Options } from "./options.js";
import { Html, Tabs, Worded } from "./parts.js";
import { Remedy } from "./remedies.js";
import { Command, Saving, savingFor } from "./saving.js";

interface Props {
  readonly bench: Bench;
  readonly question: OfferedQuestion;
  setQuestion(name: string): void;
  setWidth(width: number): void;
  readonly saving?: Asked;
  setSaving(saving: Asked | undefined): void;
}

const MOST_FAULTS = 20;
/** Charts are drawn again only when their room has changed by so many pixels. */
const WIDTH_STEP = 20;
const MARGINS = 32;

export function AnswerPane({ bench, question, setQuestion, setWidth, saving, setSaving }: Props) {
  const { answers, catalogue } = bench;
  const { standing, outline, progress } = answers;
  const shown = answers.shown?.question === question.name && standing !== "refused" ? answers.shown : undefined;
  const sheet = useRef<HTMLDivElement>(null);
  // On a phone this pane may be hidden, and will be as wide as the window.
  const measure = (): void =>
    setWidth(WIDTH_STEP * Math.floor((sheet.current!.clientWidth || innerWidth - MARGINS) / WIDTH_STEP));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(sheet.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => sheet.current!.parentElement!.scrollTo(0, 0), [question]);

  const isWorking = standing === "stale" || standing === "rough";
  const status = {
    stale: "Working it out…",
    rough: `${shown?.method} Refining…`,
    final: shown?.method,
    fault: shown && "These figures are out of date.",
    refused: "",
  }[standing];
  return (
    <section class="pane answers" aria-label="Answers">
      <Tabs
        label="Questions"
        names={catalogue.questions.map(({ name }) => name)}
        chosen={question.name}
        choose={setQuestion}
        titleOf={capitalised}
      />
      {isWorking && <progress aria-label="Progress" value={progress ?? 0} />}
      <div class="scroller" role="tabpanel" aria-label={question.name}>
        <div class="sheet" ref={sheet}>
          <div class="asking">
            <h2>{question.inWords}</h2>
            <p id="status" role="status" data-standing={standing}>
              {status}
            </p>
            <button
              type="button"
              disabled={standing !== "final"}
              onClick={() => setSaving(savingFor(question, bench.asked[question.name]))}
            >
              Save answer
            </button>
          </div>

          {outline && <Options {...{ bench, question, outline }} />}
          {shown && <Answer {...{ bench, shown }} />}
          {answers.faults.length > 0 && <Faults bench={bench} />}
          {outline && <Remedy {...{ bench, outline }} question={question.name} />}
          {shown && <Command {...{ bench, shown }} />}
          {saving && outline && <Saving {...{ bench, question, outline, saving, setSaving }} />}
          <Licences />
        </div>
      </div>
    </section>
  );
}

function Faults({ bench: { answers, goTo } }: { bench: Bench }) {
  const item = (fault: Fault) => (
    <li key={describePlace(fault) + fault.message}>
      {fault.line ? (
        <button type="button" class="link" onClick={() => goTo(fault)}>
          {fault.file}, line {fault.line}
        </button>
      ) : (
        <strong>{capitalised(fault.file.replace(/^--/, ""))}</strong>
      )}
      : <Worded text={fault.message} />
    </li>
  );
  const more = answers.faults.length - MOST_FAULTS;
  return (
    <ul class="faults" aria-label="Faults">
      {answers.faults.slice(0, MOST_FAULTS).map(item)}
      {more > 0 && <li>And {more} more.</li>}
    </ul>
  );
}

function Answer({ bench, shown }: { bench: Bench; shown: Shown }) {
  const { standing, charts } = bench.answers;
  const { lead, changes, figures, footing, notices } = shown;
  const chartsOf = (part: keyof typeof charts) =>
    footing && charts[part] && <Html class={part} html={charts[part].html} aria-busy={charts[part].isStale} />;
  return (
    <div id="figures" aria-busy={standing === "stale" || standing === "fault"}>
      {changes && (
        <section class="changes" aria-label="What changed">
          <header>
            <h3>What your changes did</h3>
            <button
              type="button"
              class="link"
              onClick={() => bench.change((work) => ({ ...work, before: work.project }))}
            >
              Measure from here
            </button>
          </header>
          <Html html={changes} />
        </section>
      )}
      <Html html={lead} />
      {chartsOf("leading")}
      <Html html={figures} />
      {notices.map((notice) => (
        <p key={notice} class="note">
          <Worded text={notice} />
        </p>
      ))}
      {chartsOf("detail")}
      {footing && <Html html={footing} />}
    </div>
  );
}

function Licences() {
  return (
    <details class="licences">
      <summary>Licences of the libraries in this page</summary>
      <pre>{document.getElementById("licences")!.textContent}</pre>
    </details>
  );
}
