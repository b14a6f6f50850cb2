import { render } from "preact";
import type { ForPage } from "./given.js";
import { unpacked } from "./packed.js";
import { linkIn } from "./state/address.js";
import { Workshop } from "./threads/workshop.js";
import { App } from "./view/app.js";

const root = document.getElementById("workbench")!;

async function start({ opening, forWorker, worker }: ForPage): Promise<void> {
  const script = await new Response(unpacked(worker)).blob();
  const workshop = new Workshop(new Blob([forWorker, script], { type: "text/javascript" }));
  const link = location.hash ? await linkIn(location.hash) : undefined;
  const catalogue = await workshop.catalogue();
  root.replaceChildren();
  render(<App {...{ workshop, catalogue, opening, link }} />, root);
}

start(JSON.parse(document.getElementById("given")!.textContent!)).catch((error: Error) =>
  root.replaceChildren(`The workbench could not start: ${error.message}`),
);
