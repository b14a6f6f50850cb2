import { useEffect, useReducer, useState } from "preact/hooks";
import type { Place } from "../../values/faults.js";
import type { Asked, Catalogue } from "../messages.js";
import { type Project, withText } from "../project.js";
import { fragmentOf, type Link, linkIn } from "../state/address.js";
import { useAnswers } from "../state/answers.js";
import { readFiles } from "../state/disk.js";
import { afterAction, opened, type Work } from "../state/history.js";
import { withOpened } from "../state/open.js";
import type { Workshop } from "../threads/workshop.js";
import { AnswerPane } from "./answer-pane.js";
import { type Bench, useListener } from "./bench.js";
import { Glance } from "./glance.js";
import { Header } from "./header.js";
import { ScenarioPane } from "./scenario-pane.js";

interface Props {
  readonly workshop: Workshop;
  readonly catalogue: Catalogue;
  readonly opening: Project;
  /** What the address held, or why it was refused. */
  readonly link?: Link | string;
}

const NOTHING_ASKED: Asked = {};
const ADDRESS_DELAY = 250;

const workIn = ({ project, question, asked }: Link): Work => opened(project, { [question]: asked });

export function App({ workshop, catalogue, opening, link }: Props) {
  const linked = typeof link === "object" ? link : undefined;
  const [history, act] = useReducer(afterAction, {
    past: [],
    now: linked ? workIn(linked) : opened(opening),
    future: [],
  });
  const [wanted, setQuestion] = useState(linked?.question);
  const [message, say] = useState(typeof link === "string" ? link : "");
  const [place, setPlace] = useState<Place>();
  const [answersInFront, setAnswersInFront] = useState(!!linked);
  const [saving, setSaving] = useState<Asked>();
  const [width, setWidth] = useState(0);

  const { project, before } = history.now;
  const question = catalogue.questions.find(({ name }) => name === wanted) ?? catalogue.questions[0]!;
  const asked = history.now.asked[question.name] ?? NOTHING_ASKED;
  const hasCharts = question.name === "run";
  const answers = useAnswers(workshop, {
    project,
    before,
    question: question.name,
    asked,
    saving,
    width: hasCharts ? width : undefined,
  });

  const change: Bench["change"] = (make, into) => {
    act({ change: make, typing: into === undefined ? undefined : { into, at: performance.now() } });
    say("");
  };

  /** Only the files that are in use are shared. */
  async function address(): Promise<string | undefined> {
    const isUsed = (file: string): boolean =>
      file === project.main || answers.read !== project || answers.named.some((one) => one.file === file);
    const files = Object.fromEntries(Object.entries(project.files).filter(([file]) => isUsed(file)));
    const fragment = await fragmentOf({ project: { ...project, files }, question: question.name, asked });
    window.history.replaceState(null, "", fragment ?? "#");
    return fragment && location.href;
  }

  async function openFiles(chosen: readonly File[]): Promise<void> {
    try {
      const files = await readFiles(chosen);
      const next = withOpened(project, files);
      const isNew = next.files[next.main] !== project.files[project.main] || next.main !== project.main;
      // A file that the scenario lacked is no change to measure, but a new form of one that it had is.
      const completed = { ...before, files: { ...next.files, ...before.files } };
      change((work) => (isNew ? opened(next) : { ...work, project: next, before: completed }));
      if (!isNew)
        say(
          `Opened ${Object.keys(files).join(", ")}. If the scenario does not name it yet, add it under Swimmers or Rulesets.`,
        );
    } catch (error) {
      say((error as Error).message);
    }
  }

  useEffect(() => {
    // Until something is done, the address is left as it came, even if it was refused.
    if (history.past.length + history.future.length === 0 && wanted === linked?.question) return;
    const timer = setTimeout(address, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [project, question, asked, answers.read]);

  useEffect(() => {
    document.title = `${answers.outline?.name ?? project.main}: swimlab`;
  }, [answers.outline?.name, project.main]);

  useListener("hashchange", async () => {
    const next = location.hash ? await linkIn(location.hash) : "";
    if (typeof next === "string") return say(next);
    change(() => workIn(next));
    setQuestion(next.question);
  });
  useListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    act(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  useListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  useListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles([...event.dataTransfer.files]);
  });

  const bench: Bench = {
    ...history.now,
    catalogue,
    answers,
    change,
    write: (file, text, into) => change((work) => ({ ...work, project: withText(work.project, file, text) }), into),
    say,
    goTo(to) {
      setPlace({ ...to });
      setAnswersInFront(false);
    },
  };
  return (
    <div class={answersInFront ? "bench answers-in-front" : "bench"}>
      <Header {...{ bench, history, act, opening, address, openFiles }} />
      <div class="message" role="status">
        {message && (
          <p>
            <span>{message}</span>
            <button type="button" onClick={() => say("")}>
              Close
            </button>
          </p>
        )}
      </div>
      <main>
        <ScenarioPane {...{ bench, place }} />
        <AnswerPane {...{ bench, question, setQuestion, setWidth, saving, setSaving }} />
      </main>
      <Glance {...{ answers, answersInFront, setAnswersInFront }} />
    </div>
  );
}
