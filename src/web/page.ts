import { render, shortened } from "../present/blocks.js";
import { methodSentence } from "../present/words.js";
import { yamlOf } from "../present/yaml.js";
import { type RunResult, runResultOf } from "../questions/run/answer.js";
import { survivalCsv } from "../questions/run/files.js";
import { traceOf } from "../questions/trace/answer.js";
import { traceReport } from "../questions/trace/report.js";
import { documentOf } from "../scenario/document.js";
import { readScenario } from "../scenario/read.js";
import type { Scenario, Surroundings } from "../scenario/scenario.js";
import { entryOf } from "../scenario/syntax/entry.js";
import { fail, InputError } from "../values/faults.js";
import { type Control, controlFor, element } from "./controls.js";
import { type Knob, planKnobs, seaKnobs, settingKnobs, swimmerKnobs } from "./knobs.js";
import { glanceAt, resultsHtml, storyRenderer } from "./results.js";
import { RULESETS } from "./rulesets.js";
import { State, type View } from "./state.js";
import { Thread } from "./thread.js";

// A first answer must come at once: exact if that takes next to no work, and otherwise from a small sample.
const FIRST_LOOK = { budget: 1.2e7, swims: 1000 };
const MOST_STORY_ROWS = 2000;

const part = <Type extends HTMLElement>(id: string): Type => document.getElementById(id) as Type;
const data = JSON.parse(part("data").textContent!);
const surroundings: Surroundings = {
  rulesets: RULESETS,
  plugins: [],
  open: (_, from) => fail(from, "this page cannot open files; list the table's rows here instead"),
};
const state = new State(readScenario(entryOf(data.scenario, "scenario"), "", surroundings));
const workerUrl = URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" }));
const [quick, thorough] = [new Thread(workerUrl, 80), new Thread(workerUrl, 0)];

let controls: Control[] = [];
let view: View;
let current: { result: RunResult; draw(): void } | undefined;
let outdate = new AbortController();
let swimsRolled = 0;

function buildControls(): void {
  const { opened } = state;
  const wasOpen = [...part("controls").querySelectorAll("details")].map(({ open }) => open);
  controls = [];
  const controlOf = (knob: Knob): HTMLElement => {
    const control = controlFor(knob, (value) => change(() => state.turn(knob, value)));
    controls.push(control);
    return control.element;
  };
  const who = element("select", { id: "who" }, ...opened.swimmers.map(({ name }) => element("option", {}, name)));
  who.selectedIndex = state.swimmer;
  who.onchange = () =>
    change(() => {
      state.swimmer = who.selectedIndex;
      buildControls();
      part("who").focus();
    });
  const chooser = element("div", { className: "control" }, element("label", { htmlFor: "who" }, "who swims"), who);

  const rules = opened.rulesets.map(({ name }, index) => {
    const knobs = settingKnobs(opened, index);
    return {
      title: `Rules: ${name}`,
      open: knobs.some((knob) => state.valueOf(knob) !== knob.initial),
      rows: knobs.map(controlOf),
    };
  });
  const swimmerRows = swimmerKnobs(opened, state.swimmer).map(controlOf);
  const sections = [
    ...rules,
    { title: "Swimmer", open: true, rows: opened.swimmers.length > 1 ? [chooser, ...swimmerRows] : swimmerRows },
    { title: "Sea", open: true, rows: seaKnobs(opened).map(controlOf) },
    { title: "Plan and shores", open: true, rows: planKnobs(opened).map(controlOf) },
  ];
  part("controls").replaceChildren(
    ...sections.map(({ title, open, rows }, index) =>
      element("details", { open: wasOpen[index] ?? open }, element("summary", {}, title), ...rows),
    ),
  );
}

function change(makeIt: () => void): void {
  makeIt();
  history.replaceState(null, "", `#${state.fragment}`);
  void refresh();
}

function setStatus(text: string, standing: "stale" | "fault" | "rough" | "final"): void {
  const outdated = standing === "stale" || standing === "fault";
  Object.assign(part("status"), { textContent: text, className: standing === "fault" ? "note fault" : "note" });
  part("status").dataset.standing = standing;
  part("figures").ariaBusy = String(outdated);
  part("glance").textContent = outdated ? text : glanceAt(current!.result);
  part<HTMLButtonElement>("save-csv").disabled = standing !== "final";
  for (const id of ["save-scenario", "roll"]) part<HTMLButtonElement>(id).disabled = standing === "fault";
}

async function refresh(): Promise<void> {
  outdate.abort();
  outdate = new AbortController();
  const { signal } = outdate;
  view = state.view();
  const { shown, ghost, problems } = view;
  for (const control of controls) control.show(state.valueOf(control.knob), problems.get(control.knob.id));
  part("story").replaceChildren();
  if (problems.size > 0)
    return setStatus(
      `These figures are out of date until this is mended: ${[...problems.keys()].join(", ")}`,
      "fault",
    );
  setStatus("Working it out…", "stale");
  offerShores(shown);

  async function show(thread: Thread, { budget, swims }: Partial<typeof FIRST_LOOK>): Promise<boolean> {
    const lab = { runner: thread.runnerUntil(signal), method: "exact if affordable", budget } as const;
    const answer = (scenario: Scenario): Promise<RunResult> =>
      runResultOf({ ...scenario, swims: swims ?? scenario.swims }, { curves: true }, lab) as Promise<RunResult>;
    const result = await answer(shown);
    const behind = ghost && { label: ghost.label, run: await answer(ghost.scenario) };
    signal.throwIfAborted();
    const draw = (): void => {
      part("figures").innerHTML = resultsHtml(result, part("figures").clientWidth, behind);
    };
    current = { result, draw };
    draw();
    const rough = swims !== undefined && (result.swims ?? behind?.run.swims ?? null) !== null;
    setStatus(`${methodSentence(result)}${rough ? " Refining…" : ""}`, rough ? "rough" : "final");
    return rough;
  }

  try {
    if (await show(quick, FIRST_LOOK)) await show(thorough, {});
  } catch (error) {
    if (!signal.aborted) setStatus(error instanceof InputError ? error.faults[0]!.message : String(error), "fault");
  }
}

function offerShores({ distances }: Scenario): void {
  const menu = part<HTMLSelectElement>("roll-shore");
  const chosen = menu.value;
  const shores = [
    ["Infinity", "the bitter end"],
    ...distances.map(({ value, written }) => [String(value), String(written)]),
  ];
  menu.replaceChildren(
    ...shores.map(([value, label]) => element("option", { value, selected: value === chosen }, label!)),
  );
}

function rollASwim(): void {
  const { shown } = view;
  const ruleset = shown.rulesets[part<HTMLSelectElement>("roll-ruleset").selectedIndex]!;
  const shore = Number(part<HTMLSelectElement>("roll-shore").value);
  const story = traceOf({ ...shown, rulesets: [ruleset], seed: String(++swimsRolled) }, { shore });
  const blocks = traceReport(story).map((block) =>
    "rows" in block ? shortened(block, MOST_STORY_ROWS, `swimlab trace --seed ${swimsRolled}`) : block,
  );
  part("story").innerHTML = render(blocks, storyRenderer);
}

function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function open(): void {
  state.fragment = location.hash;
  buildControls();
  void refresh();
}

part("roll-ruleset").append(...state.opened.rulesets.map(({ name }) => element("option", {}, name)));
part("roll").onclick = rollASwim;
part("save-scenario").onclick = () => save("scenario.yaml", yamlOf(documentOf(view.whole)));
part("save-csv").onclick = () => save("survival.csv", survivalCsv(current!.result));
part("reset").onclick = () =>
  change(() => {
    state.fragment = "";
    buildControls();
  });
part("controls").onsubmit = (event) => event.preventDefault();
addEventListener("hashchange", open);
addEventListener("resize", () => current?.draw());
open();
