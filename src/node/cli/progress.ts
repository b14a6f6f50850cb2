import { duration } from "../../present/words.js";
import { MILLISECONDS_A_MINUTE } from "../../results/figures.js";
import { MINUTE } from "../../values/kinds.js";
import { type Advance, watchStages } from "../../values/progress.js";

const DELAY = 300;
const LEAST_TO_GO_BY = 0.0001;

function timeLeft(began: number, done: number): string {
  const minutes = (((performance.now() - began) / MILLISECONDS_A_MINUTE) * (1 - done)) / done;
  return done > LEAST_TO_GO_BY ? `, about ${duration(Math.max(minutes, 1 / MINUTE))} left` : "";
}

/** Shows each stage of the work on a terminal, once the whole has taken long enough to need it. */
export async function withProgress<T>({ quiet }: { quiet?: boolean }, work: () => Promise<T>): Promise<T> {
  if (quiet || !process.stderr.isTTY) return work();
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const bar = new SingleBar(
    { format: "{bar} {percentage}%  {words}", barsize: 20, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  const due = performance.now() + DELAY;
  let [now, drawn] = [{ what: "Reading", began: 0, done: 0 }, 0];
  // No timer fires during synchronous work, so each advance may draw too.
  const draw = (): void => {
    if (performance.now() < Math.max(due, drawn + DELAY / 3)) return;
    const words = { words: now.what + timeLeft(now.began, now.done) };
    if (drawn === 0) bar.start(1, now.done, words);
    bar.update(now.done, words);
    bar.render();
    drawn = performance.now();
  };
  watchStages((what): Advance => {
    const began = performance.now();
    return (done) => {
      now = { what, began, done };
      draw();
    };
  });
  const timer = setInterval(draw, DELAY);
  const clear = (): void => {
    clearInterval(timer);
    bar.stop();
  };
  // Ctrl-C exits without unwinding.
  process.once("exit", clear);
  return work().finally(clear);
}
