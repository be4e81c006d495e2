// The page's side of the API to the core. Importing this starts Python.
import type { Api } from "../generated/api";
import { Python } from "../python/python";
import { until } from "../python/until";
import { language, t } from "../words/words";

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
export async function ask<K extends keyof Api>(
  kind: K,
  body: Api[K]["request"],
  options: { background?: boolean } = {},
): Promise<Api[K]["reply"]> {
  const request = JSON.stringify({ kind, language: language.peek(), body });
  const worker = options.background ? await backgroundPython() : python;
  const text = await worker.answer(request).catch((error) => {
    console.error(`The core failed on ${kind}:`, error);
    throw new Refusal(t("runtime.fault"));
  });
  const reply: { ok: Api[K]["reply"] } | { error: string } = JSON.parse(text);
  if ("error" in reply) throw new Refusal(reply.error);
  return reply.ok;
}
