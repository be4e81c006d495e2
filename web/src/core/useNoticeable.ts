import { useEffect, useState } from "preact/hooks";

const NOTICEABLE_MS = 250;

/** Whether a wait has lasted long enough to be shown. A sign for a shorter one would only flash. */
export function useNoticeable(waiting: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!waiting) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && lasted;
}
