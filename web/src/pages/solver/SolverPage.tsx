/** `#/solver/POSITION`: chances, proofs and clashes for any position, and advice for a record. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BarButton } from "../../board/Bar";
import { highest } from "../../board/Bars";
import { Board } from "../../board/Board";
import { proofLines } from "../../board/proof/lines";
import { Stage } from "../../board/Stage";
import type { Decors } from "../../board/scene";
import { Tracker } from "../../board/Tracker";
import { useWalk } from "../../board/useWalk";
import { useNoticeable } from "../../core/useNoticeable";
import { useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import type { Solution, SolverAdvice } from "../../generated/api";
import { link, type PageProps } from "../../router";
import { useKeys, useShortcuts } from "../../ui/keys";
import { Refused } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { percent, t } from "../../words/words";
import { Findings } from "./Findings";
import { Menu } from "./Menu";
import { Summary } from "./Summary";
import { TileEditor } from "./TileEditor";
import { Typing } from "./Typing";
import { usePosition } from "./usePosition";
import "./solver.css";

function decorOf({ chances, best, clash, game }: Solution, advice?: SolverAdvice): Decors {
  const decor: Decors = {};
  for (const [at, own] of Object.entries(chances)) {
    const values = own.map(({ value }) => value);
    const written = values.length === 1 ? { entry: values[0] } : { marks: values };
    decor[at] = { ...written, caption: percent(highest(own)) };
  }
  const guess = game === "record" ? advice?.at : best[0]?.at;
  if (guess) decor[guess] = { ...decor[guess], lit: "right" };
  for (const at of clash?.tiles ?? []) decor[at] = { lit: "wrong" };
  return decor;
}

/** The proof of a certain tile, or with "clash" of why the table is impossible. */
function useProof(solution?: Solution) {
  const [proving, prove] = useState<string | null>(null);
  const close = () => prove(null);
  useLayoutEffect(close, [solution?.position.text]);
  const { reply, waiting, error } = useReply(
    "solver.prove",
    solution && proving && proving in solution.chances
      ? { text: solution.position.text, at: proving }
      : null,
  );
  const steps = proving === "clash" ? solution?.clash?.steps : reply?.steps;
  const proof = useWalk(
    steps && {
      lines: proofLines(steps),
      finish: { label: t("board.proof.done"), act: close },
      close,
    },
  );
  return { proof, prove, waiting, error };
}

export default function SolverPage({ path }: PageProps) {
  useTitle(t("app.nav.solver"));
  // A position's slashes may have lost their encoding on the way.
  const solving = usePosition(path.join("/"));
  const { position, fault, edit, select } = solving;
  const frozen = fault !== undefined && solving.text.trim() !== "";
  const outdated = useNoticeable(solving.waiting);
  const solution = frozen || outdated ? undefined : solving.solution;
  const rows = position?.rows ?? [];
  const tile = frozen ? undefined : rows.flat().find(({ at }) => at === solving.selected);
  const { proof, prove, ...proving } = useProof(solution);
  const proofIsSlow = useNoticeable(proving.waiting);
  const { reply: advice, ...advising } = useReply(
    "solver.advise",
    solution?.game && !solution.clash ? { text: solution.position.text } : null,
  );
  const refused = solving.refused ?? proving.error ?? advising.error;

  /** A phone shows the text only while it is in use. */
  const [typing, setTyping] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const [typeRequests, setTypeRequests] = useState(0);
  useEffect(() => {
    if (typeRequests === 0 || !field.current) return;
    const { length } = field.current.value;
    field.current.focus();
    field.current.setSelectionRange(length, length);
    field.current.scrollTop = field.current.scrollHeight;
  }, [typeRequests]);
  const startTyping = () => {
    setTyping(true);
    setTypeRequests(typeRequests + 1);
  };
  const addMove = () => {
    solving.type(solving.text.replace(/[;\s]*$/, "; "));
    startTyping();
  };

  const pick = (at: string | null) => {
    prove(null);
    setTyping(false);
    select(at);
  };
  useKeys({ escape: proof?.close ?? (tile && (() => select(null))), u: solving.undo });
  const shortcuts = useShortcuts({
    keys: [
      ["U", t("solver.undo")],
      ["Backspace", t("solver.remove")],
      ["Esc", t("solver.done")],
    ],
  });

  const dock = frozen ? (
    <p class="say">
      {t("solver.mend")} <a href={link("daily")}>{t("app.home")}</a>
    </p>
  ) : (
    <>
      {refused && <Refused reason={refused} />}
      {(proofIsSlow || (tile && outdated)) && <Waiting />}
      {position && tile ? (
        <TileEditor
          tile={tile}
          values={position.values}
          chances={solution?.chances[tile.at]}
          impossible={Boolean(solution?.clash)}
          edit={edit}
          select={pick}
          prove={prove}
        />
      ) : (
        <Summary
          {...solving}
          solution={solution}
          advice={advice}
          prove={prove}
          onAddMove={addMove}
        />
      )}
    </>
  );
  const notes = (closeSheet: () => void) => (
    <Findings
      keysButton={shortcuts.button}
      solution={solution}
      advice={advice}
      prove={(at) => {
        closeSheet();
        prove(at);
      }}
    />
  );
  const drawnRow = position?.ownRows.length ? rows.length - 1 : null;
  const looks = ["solver", frozen && "frozen", (typing || frozen || !position) && "typing"];

  return (
    <div class={looks.filter(Boolean).join(" ")} data-position={!frozen && position?.text}>
      <Stage
        head={
          <>
            <h1>{t("app.nav.solver")}</h1>
            <Typing {...solving} field={field} onFocus={() => setTyping(true)} />
          </>
        }
        bar={
          <>
            {solving.canUndo && (
              <BarButton icon="undo" label={t("solver.undo")} onClick={solving.undo} />
            )}
            <Menu solving={solving} onType={startTyping} />
          </>
        }
        tracker={position && <Tracker tiles={position.tracker} />}
        dock={proof?.dock ?? dock}
        notes={notes}
        notesButton={
          position
            ? { label: t("solver.notes.chances"), icon: "chances" }
            : { label: t("solver.notes.help"), icon: "learn" }
        }
      >
        {position && (
          <Board
            rows={rows.map((tiles, r) => ({
              tiles,
              note: r === drawnRow ? t("solver.drawn") : undefined,
            }))}
            decor={proof?.decor ?? (solution ? decorOf(solution, advice) : {})}
            pickable={frozen ? [] : rows.flat().map(({ at }) => at)}
            selected={proof ? null : tile?.at}
            onPick={pick}
            onVisit={(at) => proof || pick(at)}
            room={6}
          />
        )}
      </Stage>
      {shortcuts.list}
    </div>
  );
}
