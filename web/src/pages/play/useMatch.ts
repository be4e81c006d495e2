/** The flow of a game: its screen, the player's actions, and the bots' steady beat. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../core/requests";
import { reasonOf, useReply } from "../../core/useReply";
import type { ActRequest, Saved, Screen } from "../../generated/api";
import { GUEST } from "../../generated/constants";
import { playGuestMove } from "../../shared/own-bots";
import { type Game, settings } from "../../store";
import { announce, forgetAnnouncements } from "../../ui/announce";
import { changeGame, fileGame } from "./games";
import { useSounds } from "./useSounds";

/** Milliseconds a step. A bot thinks within its beat, so a hard choice shows no longer pause. */
const BEATS = { slow: 3000, normal: 1700, fast: 700, instant: 0 };

export interface Match {
  screen?: Screen;
  /** The request for whatever else is asked about this screen; null while the next is on its way. */
  at: { save: string; holder: number | null } | null;
  /** The save can't be opened. */
  broken?: string;
  /** The last action was refused. */
  refused?: string;
  act: (action: ActRequest["action"]) => void;
  takeDevice: () => void;
  pace: "beat" | "paused" | "skip";
  setPace: (pace: Match["pace"]) => void;
}

function useAnnouncements(screen: Screen | undefined): void {
  const told = useRef<number | null>(null);
  const viewer = screen?.viewer;
  useEffect(() => forgetAnnouncements, [viewer]);
  useEffect(() => {
    if (!screen) return;
    const fresh = screen.log.slice(told.current ?? screen.log.length);
    told.current = screen.log.length;
    for (const line of fresh) announce(line.text);
  }, [screen]);
}

export function useMatch(game: Game): Match {
  const [holder, setHolder] = useState<number | null>(null);
  const [skipping, setSkipping] = useState(false);
  const pace = game.paused ? "paused" : skipping ? "skip" : "beat";
  const setPace = (next: Match["pace"]) => {
    setSkipping(next === "skip");
    changeGame(game.id, { paused: next === "paused" });
  };
  const [refused, setRefused] = useState<string>();
  const at = { save: game.save, holder };
  const { reply, latest: screen, error } = useReply("play.look", at);
  const acted = useRef<Screen>(undefined);
  const ahead = useRef<{ save: string; next: Promise<Saved> }>(undefined);

  /** The move that needs no one is asked for once, whatever changes the beat meanwhile. */
  const automatic = (step: number) => {
    if (ahead.current?.save !== game.save) {
      const byGuest = reply?.seats[reply.actor]?.bot === GUEST;
      const next = byGuest
        ? playGuestMove(game.save)
        : ask("play.act", { ...at, step, action: "on" });
      ahead.current = { save: game.save, next };
    }
    return ahead.current.next;
  };

  const act = (action: ActRequest["action"]) => {
    if (!reply || acted.current === reply) return;
    acted.current = reply;
    const { step } = reply;
    const next = action === "on" ? automatic(step) : ask("play.act", { ...at, step, action });
    setRefused(undefined);
    next.then(
      (saved) => changeGame(game.id, saved),
      (refusal) => {
        acted.current = ahead.current = undefined;
        setRefused(reasonOf(refusal));
      },
    );
  };

  const beat = pace === "paused" ? null : pace === "skip" ? 0 : BEATS[settings.value.speed];
  useEffect(() => {
    if (reply?.task !== "wait") return;
    automatic(reply.step).catch(() => undefined);
    if (beat === null) return;
    const timer = setTimeout(() => act("on"), beat);
    return () => clearTimeout(timer);
  }, [reply, beat]);

  useLayoutEffect(() => {
    if (reply?.viewer === null) setHolder(null);
  }, [reply]);
  useEffect(() => {
    if (reply) fileGame(game, reply);
  }, [reply]);
  useAnnouncements(screen);
  useSounds(screen, beat === 0);

  return {
    screen,
    at: reply ? at : null,
    broken: error,
    refused,
    act,
    takeDevice: () => setHolder(screen?.actor ?? null),
    pace,
    setPace,
  };
}
