/**
 * Hints, verdicts, proofs and the solved screen are half of a puzzle's code, and are loaded once the
 * puzzle shows. They draw nothing themselves, but hand the table a scene, so that their arrival
 * disturbs no tile and no focus.
 */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../../board/scene";
import { Refused, Say } from "../../ui/Say";
import { loadWordsOf, t } from "../../words/words";
import type { Work } from "./attempt";
import type { ScreenProps } from "./kinds";

interface Shown {
  scene?: Scene | null;
  /** The tile that the hint on show is about, and how to get more of that hint. */
  hintAt?: string;
  moreHint?: () => void;
}

function newHelp() {
  return {
    /** The chosen tile. A hint chooses one too. */
    selected: signal<string | null>(null),
    /** The work for which a hint is wanted. */
    hintFor: signal<Work | null>(null),
    /** The player wants to hand in a table that isn't full. */
    checkingEarly: signal(false),
    shown: signal<Shown>({}),
  };
}

/** What the table and the explanations tell each other. */
export type Help = ReturnType<typeof newHelp>;
export type HelpProps = ScreenProps & { help: Help };

export function useHelp(): Help {
  return useState(newHelp)[0];
}

let loaded: ComponentType<HelpProps> | undefined;

/** Stands in for the explanations, and says so if they are wanted before they have come. */
function NotYet({ attempt, help, failed }: HelpProps & { failed: boolean }) {
  const solved = attempt.progress.value.solvedOn;
  const wanted = attempt.verdict.value || help.hintFor.value || help.checkingEarly.value;
  const text = t(solved ? `puzzles.solved.${attempt.puzzle.kind}` : "puzzles.moment");
  useLayoutEffect(() => {
    const say = (
      <>
        <Say text={text} />
        {failed && <Refused reason={t("app.broken")} />}
      </>
    );
    help.shown.value = { scene: solved ? { dock: say } : wanted ? { say } : null };
  });
  return null;
}

export function LazyExplanations(props: HelpProps) {
  const [failed, setFailed] = useState(false);
  const [Explanations, setExplanations] = useState(() => loaded);
  useEffect(() => {
    Promise.all([import("./explaining/Explanations"), loadWordsOf("explaining")]).then(
      ([module]) => {
        loaded = module.Explanations;
        setExplanations(() => loaded);
      },
      () => setFailed(true),
    );
  }, []);
  return Explanations ? <Explanations {...props} /> : <NotYet {...props} failed={failed} />;
}
