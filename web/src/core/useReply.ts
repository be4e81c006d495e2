/** A reply from the API as a component's state. */

import { useEffect, useState } from "preact/hooks";
import type { Api } from "../generated/api";
import { language } from "../words/words";
import { ask } from "./requests";

export interface Asked<Reply> {
  /** The reply to this very request. It stays while another language's is on its way. */
  reply?: Reply;
  /** The last reply to any request, for a view that shouldn't blink between two. */
  latest?: Reply;
  /** Why this request was refused. */
  error?: string;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Asks whenever the body or the language changes. A null body asks nothing. */
export function useReply<K extends keyof Api>(
  kind: K,
  body: Api[K]["request"] | null,
): Asked<Api[K]["reply"]> {
  const [state, setState] = useState<Asked<Api[K]["reply"]> & { request?: string }>({});
  const request = JSON.stringify([kind, body]);
  const code = language.value;
  useEffect(() => {
    if (body === null) return;
    let wanted = true;
    ask(kind, body).then(
      (reply) => wanted && setState({ request, reply, latest: reply }),
      (error) => wanted && setState(({ latest }) => ({ request, latest, error: reasonOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [request, code]);
  return state.request === request ? state : { latest: state.latest };
}
