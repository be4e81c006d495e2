/** Building a puzzle by tapping: lay tiles in rows, hide some, and see what is left open. */

import { useState } from "preact/hooks";
import { BarButton } from "../../../../board/Bar";
import { Board } from "../../../../board/Board";
import { Picker } from "../../../../board/Picker";
import { Stage } from "../../../../board/Stage";
import { type Colour, Face } from "../../../../board/Tile";
import { useReply } from "../../../../core/useReply";
import { Waiting } from "../../../../core/Waiting";
import type { LaidData, PuzzleRequest } from "../../../../generated/api";
import { SET_LIMITS } from "../../../../generated/constants";
import { go, link } from "../../../../router";
import { Choice } from "../../../../ui/Choice";
import { Icon } from "../../../../ui/Icon";
import { useKeys } from "../../../../ui/keys";
import { Refused } from "../../../../ui/Say";
import { useTitle } from "../../../../ui/title";
import { t } from "../../../../words/words";
import { useAction } from "../../set/useAction";
import { Opening } from "../../set/WithSet";
import type { Editing } from "./editing";
import { decorOf, Findings } from "./Findings";
import { dealt, keyOf, type Laying, NUMBERS, useLaying, withChange } from "./laying";

/** The numbers of one colour. A tap lays that tile in the chosen row, or takes it off the table. */
function Box({ laying: { laid, change, undo } }: { laying: Laying }) {
  const [colour, setColour] = useState<Colour>("B");
  const [wanted, setRow] = useState(0);
  const used = new Set(laid.map(({ row }) => row)).size;
  const rows = Array.from({ length: Math.min(used + 1, SET_LIMITS.rows) }, (_, row) => row);
  const row = Math.min(wanted, rows.length - 1);
  useKeys({ b: () => setColour("B"), w: () => setColour("W") });
  const pick = (value: number, secondDigit?: boolean) => {
    if (secondDigit) undo();
    change((old) => {
      const others = old.filter((tile) => keyOf(tile) !== keyOf({ colour, value }));
      const added = { colour, value, row, hidden: false, misses: [] };
      return others.length < old.length ? others : [...old, added];
    });
  };
  const face = (value: Colour) => (
    <>
      <Face colour={value} />
      <span class="spoken">{t(`board.tile.${value}`)}</span>
    </>
  );
  return (
    <>
      <Picker
        colour={colour}
        values={NUMBERS}
        at={`${colour} ${row}`}
        label={t("class.build.box")}
        pressed={laid.filter((tile) => tile.colour === colour).map(({ value }) => value)}
        typing="pick"
        onPick={pick}
      />
      <div class="builder-choices">
        <Choice
          small
          hideLegend
          legend={t("class.build.colour")}
          options={(["B", "W"] as const).map((value) => ({ value, label: face(value) }))}
          value={colour}
          onChange={setColour}
        />
        <Choice
          small
          legend={t("class.build.row")}
          options={rows.map((value) => ({ value, label: value + 1 }))}
          value={row}
          onChange={setRow}
        />
      </div>
    </>
  );
}

function Misses({ laying: { change, undo }, tile }: { laying: Laying; tile?: LaidData }) {
  if (!tile) return <p class="say soft">{t("class.build.misses.choose")}</p>;
  const toggle = (value: number, secondDigit?: boolean) => {
    if (secondDigit && tile.value !== 1) undo();
    change((old) =>
      withChange(old, keyOf(tile), ({ misses }) => ({
        misses: misses.includes(value) ? misses.filter((x) => x !== value) : [...misses, value],
      })),
    );
  };
  return (
    <Picker
      colour={tile.colour}
      values={NUMBERS.filter((value) => value !== tile.value)}
      at={keyOf(tile)}
      label={t("class.build.misses")}
      pressed={tile.misses}
      typing="pick"
      onPick={toggle}
    />
  );
}

interface Props {
  editing: Editing;
  /** Of the puzzle to change. If the set has none there, a new one is built. */
  place: number;
}

function Builder({ editing, place, start }: Props & { start?: LaidData[] }) {
  const { puzzles } = editing.draft.value;
  const original = start && puzzles[place];
  const laying = useLaying(`building ${editing.id} ${original?.text ?? ""}`, start ?? []);
  const { laid, change } = laying;
  const { reply, latest, error, outdated } = useReply("set.build", { laid });
  const { run, status } = useAction();
  const [missing, setMissing] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const editor = link("class", "edit", editing.id);
  useTitle(t("class.build"));
  useKeys({ u: laying.undo });

  const tiles = latest?.rows.flat() ?? [];
  const pick = (at: string) => {
    const key = tiles.find((tile) => tile.at === at)?.key ?? "";
    if (missing) setChosen(key);
    else change((old) => withChange(old, key, ({ hidden }) => ({ hidden: !hidden })));
  };
  const finish = (puzzle: PuzzleRequest) =>
    run(async () => {
      if (original) editing.change({ puzzles: puzzles.with(place, puzzle) });
      else editing.add(puzzle);
      laying.done();
      go(editor, { replace: true });
    });
  const selected = missing ? laid.find((tile) => keyOf(tile) === chosen && tile.hidden) : undefined;
  const bar = (
    <>
      <BarButton icon="undo" label={t("class.build.undo")} onClick={laying.undo} />
      <BarButton
        icon="miss"
        label={t("class.build.misses")}
        pressed={missing}
        onClick={() => setMissing(!missing)}
      />
      <a class="bar-button" href={editor}>
        <Icon name="close" />
        <span>{t("app.close")}</span>
      </a>
    </>
  );
  const dock = (
    <>
      {error && <Refused reason={error} />}
      {status}
      {latest ? (
        <div class="builder-findings" aria-busy={outdated}>
          <Findings
            built={latest}
            current={Boolean(reply)}
            replaces={Boolean(original)}
            laying={laying}
            onFinish={finish}
          />
        </div>
      ) : (
        !error && <Waiting />
      )}
      {missing ? <Misses laying={laying} tile={selected} /> : <Box laying={laying} />}
    </>
  );
  return (
    <div class="builder" data-built={reply?.puzzle?.text}>
      <Stage head={<h1>{t("class.build.title")}</h1>} bar={bar} dock={dock}>
        {latest && tiles.length > 0 ? (
          <Board
            rows={latest.rows.map((tiles) => ({ tiles }))}
            decor={decorOf(latest)}
            pickable={tiles.filter(({ value }) => !missing || value === null).map(({ at }) => at)}
            selected={selected && tiles.find(({ key }) => key === chosen)?.at}
            onPick={pick}
            room={6}
            focusHome={1}
          />
        ) : (
          <div class="actions">
            <button type="button" class="button" onClick={() => change(dealt)}>
              {t("class.build.deal")}
            </button>
          </div>
        )}
      </Stage>
    </div>
  );
}

export function BuilderPage({ editing, place }: Props) {
  const [line] = useState(editing.draft.peek().puzzles[place] ?? null);
  const { reply, waiting } = useReply("set.describe", line);
  if (waiting) return <Opening />;
  return <Builder editing={editing} place={place} start={reply?.laid ?? undefined} />;
}
