/** Opens a practice puzzle of one sort, and has it prepared for as long as it is on show. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../../core/useReply";
import { go, route } from "../../router";
import { Refused } from "../../ui/Say";
import { t } from "../../words/words";
import { linkTo, nextPractice, prepare, type Sort } from "./practice";

interface Props {
  sort: Sort;
  class: string;
  focusHome?: number;
  children: ComponentChildren;
}

export function PracticeButton({ sort, class: look, focusHome, children }: Props) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  useEffect(() => void prepare(sort), [sort.kind, sort.level]);
  const open = async () => {
    if (state.busy) return;
    const from = route.peek();
    setState({ busy: true });
    try {
      const puzzle = await nextPractice(sort);
      if (route.peek() === from) go(linkTo(puzzle));
      setState({});
    } catch (error) {
      setState({ error: reasonOf(error) });
    }
  };
  return (
    <>
      <button type="button" class={`button ${look}`} data-focus-home={focusHome} onClick={open}>
        {state.busy ? t("puzzles.moment") : children}
      </button>
      {state.error && <Refused reason={state.error} />}
    </>
  );
}
