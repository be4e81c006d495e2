/** `#/solver/POSITION`: chances, proofs and clashes for any position. */

import { useLayoutEffect, useState } from "preact/hooks";
import { highest } from "../../board/Bars";
import { Board } from "../../board/Board";
import { proofLines } from "../../board/proof/lines";
import { Stage } from "../../board/Stage";
import type { Decors } from "../../board/scene";
import { type Colour, Face } from "../../board/Tile";
import { useWalk } from "../../board/useWalk";
import { useNoticeable } from "../../core/useNoticeable";
import { useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import type { Solution } from "../../generated/api";
import { ROW_LETTERS } from "../../generated/constants";
import { link, type PageProps } from "../../router";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { Refused } from "../../ui/Say";
import { useTitle } from "../../ui/title";
import { percent, t } from "../../words/words";
import { Findings } from "./Findings";
import { Summary } from "./Summary";
import { TileEditor } from "./TileEditor";
import { Typing } from "./Typing";
import { usePosition } from "./usePosition";
import "./solver.css";

function decorOf({ chances, best, clash }: Solution): Decors {
  const decor: Decors = {};
  for (const [at, own] of Object.entries(chances)) {
    const values = own.map(({ value }) => value);
    const written = values.length === 1 ? { entry: values[0] } : { marks: values };
    decor[at] = { ...written, caption: percent(highest(own)) };
  }
  for (const { at } of best.slice(0, 1)) decor[at] = { ...decor[at], lit: "right" };
  for (const at of clash?.tiles ?? []) decor[at] = { lit: "wrong" };
  return decor;
}

/** A row's name, and a button for each colour that adds a tile at its end. */
function Adding({ name, onAdd }: { name: string; onAdd: (colour: Colour) => void }) {
  return (
    <span class="adding">
      <span aria-hidden="true">{name}</span>
      {(["B", "W"] as const).map((colour) => (
        <button
          key={colour}
          type="button"
          class="button small"
          aria-label={t(`solver.add.${colour}`, { row: name })}
          onClick={() => onAdd(colour)}
        >
          <Icon name="plus" />
          <Face colour={colour} />
        </button>
      ))}
    </span>
  );
}

export default function SolverPage({ path }: PageProps) {
  useTitle(t("app.nav.solver"));
  // A position's slashes may have lost their encoding on the way.
  const solving = usePosition(path.join("/"));
  const { solution, fault, edit, refused } = solving;
  const [selected, select] = useState<string | null>(null);
  /** The tile whose proof is shown, or "clash". */
  const [proving, prove] = useState<string | null>(null);
  const frozen = fault !== undefined && solving.text.trim() !== "";
  const outdated = useNoticeable(solving.waiting);
  const rows = solution?.rows ?? [];
  const tile = frozen ? undefined : rows.flat().find(({ at }) => at === selected);

  const close = () => prove(null);
  useLayoutEffect(close, [solution?.position]);
  const { reply } = useReply(
    "solver.prove",
    solution && proving && proving in solution.chances
      ? { text: solution.position, at: proving }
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
  useKeys({ escape: proof?.close ?? (tile && (() => select(null))) });

  const pick = (at: string | null) => {
    close();
    select(at);
  };
  const adding = (row: number, name: string) => {
    const add = async (colour: Colour) => {
      const at = await edit({ edit: "append", at: `${ROW_LETTERS[row]}1`, colour });
      if (at) pick(at);
    };
    return frozen ? undefined : <Adding name={name} onAdd={add} />;
  };
  const dock = (
    <>
      {refused && <Refused reason={refused} />}
      {outdated && <Waiting />}
      {solution && tile ? (
        <TileEditor solution={solution} tile={tile} edit={edit} select={pick} prove={prove} />
      ) : frozen ? (
        <p class="say">
          {t("solver.mend")} <a href={link("daily")}>{t("app.home")}</a>
        </p>
      ) : (
        !outdated && <Summary solution={solution} prove={prove} />
      )}
    </>
  );

  return (
    <div class={frozen ? "solver frozen" : "solver"} data-position={!frozen && solution?.position}>
      <Stage
        head={
          <>
            <h1>{t("app.nav.solver")}</h1>
            <Typing {...solving} />
          </>
        }
        dock={proof?.dock ?? dock}
        notes={
          <Findings
            solution={frozen || outdated ? undefined : solution}
            edit={edit}
            prove={prove}
          />
        }
      >
        {solution && (
          <Board
            rows={rows.map((tiles, r) => ({
              tiles,
              head: adding(r, t("board.row", { number: r + 1 })),
            }))}
            decor={proof?.decor ?? (frozen || outdated ? {} : decorOf(solution))}
            pickable={frozen ? [] : rows.flat().map(({ at }) => at)}
            selected={proof ? null : tile?.at}
            onPick={pick}
            onVisit={(at) => proof || pick(at)}
            room={6}
          />
        )}
        {rows.length < ROW_LETTERS.length && (
          <div class="row-head solver-new">{adding(rows.length, t("solver.new_row"))}</div>
        )}
      </Stage>
    </div>
  );
}
