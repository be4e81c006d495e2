// The page's side of the door to the core. Importing this starts Python.
import type { Door } from "../door/messages";
import { language, t } from "../words/words";
import { Python } from "./python";
import { until } from "./until";

/** The core would not or could not do it; the message is a sentence for the player. */
export class Refusal extends Error {}

export const python = new Python();
let second: Python | undefined;

// The first script has already given up in a browser that cannot run the site.
if (document.documentElement.dataset.core !== "failed") {
  python.status.subscribe(({ state }) => {
    document.documentElement.dataset.core = state;
  });
  void python.start();
}

/** The second worker starts when first needed, and never competes with the first one's start. */
async function backgroundPython(): Promise<Python> {
  await until(() => python.status.value.state === "ready");
  if (!second) {
    second = new Python(python);
    void second.start();
  }
  return second;
}

/** Asks the core, waiting for Python if need be. Long work that can wait goes `background`. */
export async function ask<K extends keyof Door>(
  kind: K,
  body: Door[K]["request"],
  options: { background?: boolean } = {},
): Promise<Door[K]["reply"]> {
  const request = JSON.stringify({ kind, language: language.peek(), body });
  const worker = options.background ? await backgroundPython() : python;
  const text = await worker.answer(request).catch((error) => {
    console.error(`The core failed on ${kind}:`, error);
    throw new Refusal(t("runtime.fault"));
  });
  const reply: { ok: Door[K]["reply"] } | { error: string } = JSON.parse(text);
  if ("error" in reply) throw new Refusal(reply.error);
  return reply.ok;
}
