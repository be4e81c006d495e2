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

/** What a request is for: a name that the whole page shares, or an object of the asker's own. */
export type Purpose = string | object;

interface Options {
  /** The last request for a purpose wins. An earlier one is dropped, and never settles. */
  purpose?: Purpose;
  /** Long work that can wait goes to a second worker. */
  background?: boolean;
}

const pending = new Map<Purpose, AbortController>();

/** The API keeps no state, so a recent reply is still right. The least recently used is first. */
const recentReplies = new Map<string, string>();
const REPLIES_KEPT = 40;

function remember(request: string, reply: string): void {
  recentReplies.delete(request);
  recentReplies.set(request, reply);
  for (const old of [...recentReplies.keys()].slice(0, -REPLIES_KEPT)) recentReplies.delete(old);
}

/** Drops the request that is under way for this purpose, if there is one. */
export function cancel(purpose: Purpose): void {
  pending.get(purpose)?.abort();
  pending.delete(purpose);
}

async function send(request: string, background: boolean, dropped: AbortSignal): Promise<string> {
  const worker = background ? await backgroundPython() : python;
  return worker.answer(request, dropped);
}

/** Asks the core, waiting for Python if need be. Rejects with a `Refusal`. */
export async function ask<K extends keyof Api>(
  kind: K,
  body: Api[K]["request"],
  { purpose = {}, background = false }: Options = {},
): Promise<Api[K]["reply"]> {
  const request = JSON.stringify({ kind, language: language.peek(), body });
  const own = new AbortController();
  cancel(purpose);
  pending.set(purpose, own);
  const text = await (recentReplies.get(request) ??
    send(request, background, own.signal).catch((error) => {
      console.error(`The core failed on ${kind}:`, error);
      return null;
    }));
  if (own.signal.aborted) return new Promise(() => {});
  pending.delete(purpose);
  if (text === null) throw new Refusal(t("runtime.fault"));
  remember(request, text);
  const reply: { ok: Api[K]["reply"] } | { error: string } = JSON.parse(text);
  if ("error" in reply) throw new Refusal(reply.error);
  return reply.ok;
}

/**
 * Makes a queue for edits that build on each other: each starts when the one before it has ended.
 * An edit must read the state that it changes when it starts, not when it is queued.
 */
export function editQueue(): <T>(edit: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (edit) => {
    const result = last.then(edit);
    last = result.catch(() => undefined);
    return result;
  };
}
