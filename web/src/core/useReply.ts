/** A reply from the API as a component's state. */

import { useEffect, useState } from "preact/hooks";
import type { Api } from "../generated/api";
import { language } from "../words/words";
import { ask, cancel } from "./requests";
import { useNoticeable } from "./useNoticeable";

export interface Asked<Reply> {
  /** The reply to this very request. It stays while another language's is on its way. */
  reply?: Reply;
  /** The last reply to any request, for a view that shouldn't blink between two. */
  latest?: Reply;
  /** Why this request was refused. */
  error?: string;
  /** This request has no answer yet. Show `<Waiting />`. */
  waiting: boolean;
  /** `latest` has been awaiting its successor for a noticeable time. Show it `aria-busy`. */
  outdated: boolean;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Asks whenever the body or the language changes. A null body asks nothing. A request is dropped
 * when the next one is made, or when the component leaves the page.
 */
export function useReply<K extends keyof Api>(
  kind: K,
  body: Api[K]["request"] | null,
): Asked<Api[K]["reply"]> {
  type Answered = Omit<Asked<Api[K]["reply"]>, "waiting" | "outdated"> & { request?: string };
  const [state, setState] = useState<Answered>({});
  const request = JSON.stringify([kind, body]);
  const code = language.value;
  useEffect(() => {
    if (body === null) return;
    const purpose = {};
    ask(kind, body, { purpose }).then(
      (reply) => setState({ request, reply, latest: reply }),
      (error) => setState(({ latest }) => ({ request, latest, error: reasonOf(error) })),
    );
    return () => cancel(purpose);
  }, [request, code]);
  const answered = state.request === request;
  const waiting = body !== null && !answered;
  const outdated = useNoticeable(waiting && state.latest !== undefined);
  return { ...(answered ? state : { latest: state.latest }), waiting, outdated };
}
