/** The coach at the table: hints in three depths, two overlays, and advice on colour and stopping. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { highest } from "../../board/Bars";
import { proofLines } from "../../board/proof/lines";
import type { Decors, Scene } from "../../board/scene";
import { useWalk } from "../../board/useWalk";
import { useReply } from "../../core/useReply";
import type { ChanceData, CoachHint, Overlay, Screen, TileData } from "../../generated/api";
import { type Game, settings } from "../../store";
import { Tool } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";
import { Refused, Say } from "../../ui/Say";
import { percent, t } from "../../words/words";
import { changeGame } from "./games";
import type { Match } from "./useMatch";
import type { Choose, Chosen } from "./useTurn";

const DEEPEST = 3;
const OVERLAYS = { chances: "chances", exposure: "eye" } as const;
type OverlayName = keyof typeof OVERLAYS;

export interface Coach {
  /** What the overlay writes on the tiles. */
  decor: Decors;
  chances?: Record<string, ChanceData[]>;
  /** In place of the dock's sentence. */
  hint?: ComponentChildren;
  /** In place of the values, while no tile is chosen. */
  remark?: ComponentChildren;
  /** Under the sentence, before a draw. */
  onColour?: ComponentChildren;
  /** The deepest hint, which takes over the board and the dock. */
  proof: Scene | null;
  tools: ComponentChildren;
}

/** A hidden tile gets its candidates and best chance; one's own, the chance that others see. */
function overlaid({ tiles }: Overlay, { table }: Screen): Decors {
  const written = ({ value }: TileData, chances: ChanceData[]): Decors[string] => {
    if (value === null) {
      return { marks: chances.map((c) => c.value), caption: percent(highest(chances)) };
    }
    const chance = chances.find((c) => c.value === value)?.chance ?? 0;
    return { caption: percent(chance), lit: chances.length === 1 ? "support" : undefined };
  };
  const decor: Decors = {};
  for (const tile of table.rows.flatMap((row) => row.tiles)) {
    const chances = tiles[tile.at];
    if (chances) decor[tile.at] = written(tile, chances);
  }
  return decor;
}

function Spoken({ text }: { text: string }) {
  return (
    <Say text={text}>
      <b class="coach">{t("coach.name")}</b> {text}
    </Say>
  );
}

function hintText(hint: CoachHint | undefined, depth: number): string {
  if (!hint) return t("coach.thinking");
  if (depth === 1) return `${hint.whether} ${t("coach.deeper")}`;
  return depth === DEEPEST ? hint.answer : hint.where;
}

/** A game as it stands, and what the player has chosen so far. */
export interface Turn {
  game: Game;
  screen: Screen;
  match: Match;
  chosen: Chosen;
  choose: Choose;
}

export function useCoach({ game, screen, match, chosen, choose }: Turn): Coach {
  const guessing = screen.task === "guess" || screen.task === "choose";
  const switchedOn = settings.value.coach ?? true;
  const present = switchedOn && guessing && chosen.placing === undefined;
  const at = present ? match.at : null;
  const depth = (present && chosen.hint) || 0;
  const [shown, show] = useState<OverlayName | null>(null);

  const { reply: hint, error } = useReply("coach.hint", depth > 0 ? at : null);
  const { reply: overlay } = useReply(`coach.${shown ?? "chances"}`, shown && at);
  const { reply: advice } = useReply("coach.advice", screen.task === "choose" ? at : null);
  const choosesColour = screen.task === "draw" && screen.pool.every(({ left }) => left > 0);
  const { reply: colour } = useReply("coach.advice", switchedOn && choosesColour ? match.at : null);
  // The guided game has enough to say already.
  const onColour = colour && (colour.matters || !game.guided) ? colour.text : undefined;

  // The first colour comes before a player has had the time to switch the coach off.
  const hasMoved = screen.log.some(({ seat }) => seat === screen.viewer);
  const helping = Boolean(hint ?? overlay ?? advice ?? (hasMoved && onColour));
  useEffect(() => {
    if (helping && !game.helped) changeGame(game.id, { helped: true });
  }, [helping]);
  useEffect(() => {
    if (hint && depth > 1) choose({ tile: hint.at ?? undefined, pencil: false });
  }, [hint?.at, depth]);

  const close = () => choose({ hint: 0 });
  const proof = useWalk(
    depth === DEEPEST &&
      hint !== undefined &&
      hint.proof.length > 0 && {
        lines: proofLines(hint.proof),
        finish: { label: t("board.proof.done"), act: close },
        close,
      },
  );

  // "This tile" means the hint's own, so the hint steps back when another is chosen.
  const speaking = depth === 1 || (depth > 1 && (!hint || (chosen.tile ?? null) === hint.at));
  const more = () =>
    choose(
      hint && depth > 0 && !speaking
        ? { tile: hint.at ?? undefined, pencil: false }
        : { hint: Math.min(depth + 1, DEEPEST) },
    );
  useKeys({ h: present && !proof && more });
  const remark = shown === "exposure" ? overlay?.text : (advice?.text ?? overlay?.text);
  const toggle = (name: OverlayName) => {
    show(shown === name ? null : name);
    if (name === "exposure") choose({ tile: undefined, hint: 0 });
  };
  return {
    decor: overlay ? overlaid(overlay, screen) : {},
    chances: shown === "chances" ? overlay?.tiles : undefined,
    hint: error ? (
      <Refused reason={error} />
    ) : speaking ? (
      <Spoken text={hintText(hint, depth)} />
    ) : null,
    remark: remark && depth === 0 && <Spoken text={remark} />,
    onColour: onColour && <Spoken text={onColour} />,
    proof,
    tools: present && (
      <>
        <Tool
          icon="hint"
          label={t(speaking ? "coach.more" : "coach.hint")}
          disabled={speaking && (depth === DEEPEST || (depth > 1 && hint?.at === null))}
          onClick={more}
        />
        {(Object.keys(OVERLAYS) as OverlayName[]).map((name) => (
          <Tool
            key={name}
            icon={OVERLAYS[name]}
            label={t(`coach.${name}`)}
            pressed={shown === name}
            onClick={() => toggle(name)}
          />
        ))}
      </>
    ),
  };
}
