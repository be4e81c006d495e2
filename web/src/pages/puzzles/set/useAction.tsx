/** Something that a button starts and that takes a moment: once at a time, and with its refusal. */

import { useRef, useState } from "preact/hooks";
import { reasonOf } from "../../../core/useReply";
import { Waiting } from "../../../core/Waiting";
import { Refused } from "../../../ui/Say";

export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const run = async (action: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({});
    } catch (error) {
      setState({ error: reasonOf(error) });
    }
    running.current = false;
  };
  const status = state.busy ? <Waiting /> : state.error && <Refused reason={state.error} />;
  return { run, status };
}
