/** Making a set: its title, notes and options, and its puzzles in order. */

import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../../core/requests";
import { useReply } from "../../../../core/useReply";
import { Waiting } from "../../../../core/Waiting";
import type { PuzzleRequest } from "../../../../generated/api";
import { SET_LIMITS } from "../../../../generated/constants";
import { go, link, route } from "../../../../router";
import { revision } from "../../../../store";
import { saveOwnSet } from "../../../../store/sets";
import { announce } from "../../../../ui/announce";
import { Check } from "../../../../ui/Choice";
import { Confirm } from "../../../../ui/Dialog";
import { Icon, IconButton } from "../../../../ui/Icon";
import { useKeys } from "../../../../ui/keys";
import { Loaded } from "../../../../ui/Loaded";
import { Refused } from "../../../../ui/Say";
import { list, t } from "../../../../words/words";
import { sortName } from "../../names";
import { useAction } from "../../set/useAction";
import { Heading, saveAsFile } from "../parts";
import { AddPuzzles } from "./AddPuzzles";
import { BuilderPage } from "./Builder";
import { type Editing, editingOf } from "./editing";
import { Preview } from "./Preview";
import "./editor.css";

function Item({ editing, line, place }: { editing: Editing; line: PuzzleRequest; place: number }) {
  const { reply, error } = useReply("set.describe", line);
  const { puzzles } = editing.draft.value;
  const number = place + 1;
  const others = puzzles.toSpliced(place, 1);
  const move = (to: number) => {
    editing.change({ puzzles: others.toSpliced(to, 0, line) });
    announce(t("class.edit.moved", { number: to + 1 }));
  };
  const remove = () => {
    editing.change({ puzzles: others });
    announce(t("class.edit.removed", { number }));
  };
  return (
    <li class="card set-item" data-item={`${line.kind} ${line.text}`}>
      <h3>
        {number}. {reply && sortName(reply.puzzle)}
      </h3>
      {reply && <Preview puzzle={reply.puzzle} />}
      {error && <Refused reason={error} />}
      {!reply && !error && <Waiting />}
      <div class="set-item-foot">
        <p class="small soft">{reply && list(reply.ideas)}</p>
        <IconButton
          icon="left"
          label={t("class.edit.earlier", { number })}
          disabled={place === 0}
          onClick={() => move(place - 1)}
        />
        <IconButton
          icon="right"
          label={t("class.edit.later", { number })}
          disabled={number === puzzles.length}
          onClick={() => move(place + 1)}
        />
        {reply?.laid && (
          <IconButton
            icon="pencil"
            label={t("class.edit.change", { number })}
            onClick={() => go(link("class", "edit", editing.id, "build", number))}
          />
        )}
        <IconButton icon="close" label={t("class.edit.remove", { number })} onClick={remove} />
      </div>
    </li>
  );
}

function Details({ editing }: { editing: Editing }) {
  const { title, notes, hints } = editing.draft.value;
  return (
    <div class="class-cards two">
      <div class="stack">
        <label class="labelled">
          {t("class.edit.title")}
          <input
            class="field"
            dir="auto"
            maxLength={SET_LIMITS.title}
            value={title}
            onInput={(event) => editing.change({ title: event.currentTarget.value }, "title")}
          />
        </label>
        <Check checked={hints} onChange={(hints) => editing.change({ hints })}>
          {t("class.edit.hints")}
        </Check>
      </div>
      <label class="labelled">
        {t("class.edit.notes", { most: SET_LIMITS.notes })}
        <textarea
          class="field"
          dir="auto"
          rows={3}
          maxLength={SET_LIMITS.notes}
          value={notes}
          onInput={(event) => editing.change({ notes: event.currentTarget.value }, "notes")}
        />
      </label>
    </div>
  );
}

function Editor({ editing }: { editing: Editing }) {
  const [dialog, setDialog] = useState<"add" | "delete" | null>(null);
  const { run, status } = useAction();
  const saving = useAction();
  const draft = editing.draft.value;
  const faults = editing.faults.value;
  const undoable = editing.earlier.value.length > 0;
  const empty = draft.puzzles.length === 0;
  const undo = () => {
    editing.undo();
    if (undoable) announce(t("puzzles.undone"));
  };
  useKeys({ u: undo });
  const puzzles = useRef<HTMLElement>(null);
  const countBefore = useRef(draft.puzzles.length);
  // On a phone, what the dialog has added lies below the screen.
  useEffect(() => {
    const first = puzzles.current?.querySelector("li")?.getBoundingClientRect();
    const added = draft.puzzles.length > countBefore.current;
    if (!dialog && added && first && first.top > innerHeight * 0.8)
      puzzles.current?.scrollIntoView();
    countBefore.current = draft.puzzles.length;
  }, [dialog]);
  const handOut = async () => {
    const from = route.peek();
    const { code } = await ask("set.code", draft);
    if (route.peek() === from) go(link("class", "share", code));
  };
  const remove = () => {
    void saveOwnSet(editing.id, null);
    go(link("class"));
  };
  /** A file may hold one puzzle twice. */
  const keyOf = ({ text }: PuzzleRequest, place: number) =>
    `${text} ${draft.puzzles.slice(0, place).filter((other) => other.text === text).length}`;
  return (
    <div class="page wide classroom">
      <Heading title={t("class.new")} />
      {faults.length > 0 && (
        <div class="notice listing" role="alert">
          <b>{t("class.file.left_out")}</b>
          <ul>
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
      <Details editing={editing} />
      <section ref={puzzles} class="stack set-puzzles">
        <h2>{t("class.edit.count", { count: draft.puzzles.length, most: SET_LIMITS.puzzles })}</h2>
        <div class="cluster">
          <button
            type="button"
            class={empty ? "button primary" : "button"}
            onClick={() => setDialog("add")}
          >
            <Icon name="plus" />
            {t("class.add")}
          </button>
          <a class="button" href={link("class", "edit", editing.id, "build")}>
            <Icon name="pencil" />
            {t("class.build")}
          </a>
          <button type="button" class="button" aria-disabled={!undoable} onClick={undo}>
            <Icon name="undo" />
            {t("puzzles.undo")}
          </button>
          {!empty && (
            <button type="button" class="button primary" data-primary onClick={() => run(handOut)}>
              {t("class.hand_out")}
              <Icon name="right" />
            </button>
          )}
        </div>
        {status}
        <ol class="set-items">
          {draft.puzzles.map((line, place) => (
            <Item key={keyOf(line, place)} editing={editing} line={line} place={place} />
          ))}
        </ol>
      </section>
      <div class="stack">
        <div class="cluster">
          {!empty && (
            <button
              type="button"
              class="button"
              onClick={() => saving.run(() => saveAsFile(draft))}
            >
              {t("class.file.save")}
            </button>
          )}
          <button type="button" class="button quiet" onClick={() => setDialog("delete")}>
            {t("class.edit.delete")}
          </button>
        </div>
        {saving.status}
        <p class="small soft">{t("class.edit.kept")}</p>
      </div>
      {dialog === "add" && <AddPuzzles editing={editing} onClose={() => setDialog(null)} />}
      {dialog === "delete" && (
        <Confirm
          title={t("class.edit.delete")}
          text={t("class.edit.delete.about")}
          action={t("class.delete")}
          onConfirm={remove}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}

/** `path` is empty, or `build` and perhaps the number of the puzzle to change. */
export function EditorPage({ id, path: [view, number] }: { id: string; path: string[] }) {
  const load = async () => (/^\w{1,32}$/.test(id) ? editingOf(id).refresh() : null);
  return (
    <Loaded load={load} by={[id, revision.value]}>
      {(editing) =>
        view === "build" ? (
          <BuilderPage key={number} editing={editing} place={Number(number) - 1} />
        ) : (
          <Editor editing={editing} />
        )
      }
    </Loaded>
  );
}
