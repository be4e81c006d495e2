/** Shows something once its data has come, and says so if it doesn't. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../words/words";
import { DeadEnd } from "./DeadEnd";

interface Props<T> {
  /** Resolves to null if the address names nothing. */
  load: () => Promise<T | null>;
  /** A change in these loads again. What was loaded before stays on show meanwhile. */
  by: unknown[];
  children: (value: T) => ComponentChildren;
}

export function Loaded<T>({ load, by, children }: Props<T>) {
  const [state, setState] = useState<{ value?: T | null; failed?: boolean }>({});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      () => wanted && setState({ failed: true }),
    );
    return () => {
      wanted = false;
    };
  }, [...by, tries]);

  if (state.failed) {
    return (
      <DeadEnd title={t("app.broken.title")} reason={t("app.broken")}>
        <button type="button" class="button" onClick={() => setTries(tries + 1)}>
          {t("app.reload")}
        </button>
      </DeadEnd>
    );
  }
  if (state.value === null) return <DeadEnd reason={t("app.no_page")} />;
  return state.value === undefined ? null : children(state.value);
}
