/** The dialog that adds puzzles to a set: by idea, newly made, or picked from a pack or a day. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { PackSummary } from "../../../../generated/api";
import { PUZZLE_KINDS, SET_LIMITS } from "../../../../generated/constants";
import { localDate } from "../../../../store";
import { announce } from "../../../../ui/announce";
import { Check, Choice } from "../../../../ui/Choice";
import { Dialog } from "../../../../ui/Dialog";
import { Loaded } from "../../../../ui/Loaded";
import { t } from "../../../../words/words";
import { inLanguage, isDay, type Level, loadIndex, loadPack } from "../../library";
import { sortName } from "../../names";
import { PRACTICE_KINDS, type PracticeKind } from "../../practice";
import { useAction } from "../../set/useAction";
import { loadSheet } from "../../worksheet/sheets";
import { DayField, Select } from "../parts";
import type { Editing } from "./editing";
import { addByIdea, addGenerated, IDEA_LEVELS, type IdeaLevel } from "./making";
import { Preview } from "./Preview";

const SOURCES = ["idea", "new", "pack", "daily"] as const;
const COUNTS = [1, 2, 3, 4, 6];

/** The choices outlast the dialog, as a teacher often wants more of the same. */
const source = signal<(typeof SOURCES)[number]>("idea");
const packId = signal("");
const kind = signal<PracticeKind>("mystery");
const level = signal<IdeaLevel>("easy");
const count = signal(4);

interface Props {
  editing: Editing;
  onClose: () => void;
}

interface OrderProps extends Props {
  add: () => Promise<void>;
  /** An idea has one level on the site's scale, so its own three go by other names. */
  levels?: "of the idea" | "of the site";
}

function Order({ add, levels, onClose }: OrderProps) {
  const { run, status } = useAction();
  const order = async () => {
    await add();
    announce(t("class.add.done", { count: count.value }));
    onClose();
  };
  return (
    <>
      {levels && (
        <Choice
          small
          legend={t("puzzles.practice.level")}
          options={IDEA_LEVELS.map((value) => ({
            value,
            label: t(
              levels === "of the idea" ? `class.add.level.${value}` : `puzzles.level.${value}`,
            ),
          }))}
          value={level.value}
          onChange={(value) => (level.value = value)}
        />
      )}
      <Choice
        small
        legend={t("class.add.count")}
        options={COUNTS.map((value) => ({ value, label: value }))}
        value={count.value}
        onChange={(value) => (count.value = value)}
      />
      <button type="button" class="button primary" data-primary onClick={() => run(order)}>
        {t("class.add.these", { count: count.value })}
      </button>
      {status}
    </>
  );
}

function Generated(props: Props) {
  const levels: readonly [Level, ...Level[]] = PUZZLE_KINDS[kind.value].levels;
  const sort = { kind: kind.value, level: levels.includes(level.value) ? level.value : levels[0] };
  return (
    <>
      <Choice
        small
        legend={t("puzzles.practice.kind")}
        options={PRACTICE_KINDS.map((value) => ({ value, label: t(`puzzles.kind.${value}`) }))}
        value={kind.value}
        onChange={(value) => (kind.value = value)}
      />
      <p class="small soft">{t(`puzzles.task.${kind.value}`)}</p>
      <Order
        {...props}
        levels={levels.includes(level.value) ? "of the site" : undefined}
        add={() => addGenerated(props.editing, sort, count.value)}
      />
    </>
  );
}

/** `from` is a pack or a day, as a worksheet's address names it. */
function Picking({ editing, onClose, from }: Props & { from: string[] }) {
  const { run, status } = useAction();
  const own = editing.draft.value.puzzles;
  return (
    <Loaded load={() => loadSheet(from)} by={from}>
      {({ puzzles }) => (
        <>
          <ul class="set-items">
            {puzzles.map((puzzle, place) => (
              <li key={puzzle.id} class="card set-item">
                <Check
                  checked={editing.has(puzzle)}
                  onChange={(wanted) =>
                    wanted
                      ? run(async () => editing.add(puzzle))
                      : editing.change({ puzzles: own.filter(({ text }) => text !== puzzle.text) })
                  }
                >
                  {place + 1}. {sortName(puzzle)}
                </Check>
                <Preview puzzle={puzzle} />
              </li>
            ))}
          </ul>
          <div class="stack picking-foot">
            {status}
            <div class="cluster">
              <button type="button" class="button primary" data-primary onClick={onClose}>
                {t("class.done")}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => run(async () => editing.add(...puzzles))}
              >
                {t("class.add.all")}
              </button>
              <span class="small soft" role="status">
                {t("class.edit.count", { count: own.length, most: SET_LIMITS.puzzles })}
              </span>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

function FromPacks({ packs, ...props }: Props & { packs: PackSummary[] }) {
  const pack = packs.find(({ id }) => id === packId.value) ?? packs[0];
  if (!pack) return null;
  const byIdea = source.value === "idea";
  const add = async () => {
    const whole = await loadPack(pack.id);
    if (whole) await addByIdea(props.editing, whole, level.value, count.value);
  };
  return (
    <>
      <Select
        label={t(byIdea ? "class.add.idea" : "class.pack")}
        options={packs.map(({ id, title }) => ({ id, title: inLanguage(title) }))}
        value={pack.id}
        onChange={(id) => (packId.value = id)}
      />
      <p class="small soft">{inLanguage(pack.about)}</p>
      {byIdea ? (
        <Order {...props} levels="of the idea" add={add} />
      ) : (
        <Picking {...props} from={["pack", pack.id]} />
      )}
    </>
  );
}

export function AddPuzzles(props: Props) {
  const [day, setDay] = useState(localDate);
  return (
    <Dialog wide title={t("class.add")} onClose={props.onClose}>
      <div class="add-sources">
        <Choice
          small
          hideLegend
          legend={t("class.add.from")}
          options={SOURCES.map((value) => ({ value, label: t(`class.add.from.${value}`) }))}
          value={source.value}
          onChange={(value) => (source.value = value)}
        />
      </div>
      {source.value === "new" && <Generated {...props} />}
      {source.value === "daily" && (
        <>
          <DayField day={day} onChange={setDay} />
          {isDay(day) && <Picking {...props} from={["daily", day]} />}
        </>
      )}
      {(source.value === "idea" || source.value === "pack") && (
        <Loaded load={loadIndex} by={[]}>
          {({ packs }) => <FromPacks {...props} packs={packs} />}
        </Loaded>
      )}
    </Dialog>
  );
}
