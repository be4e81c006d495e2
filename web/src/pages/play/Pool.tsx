/** The pool: a pile of each colour, to draw from or only to see. */

import { Face } from "../../board/Tile";
import type { Pile } from "../../generated/api";
import { useKeys } from "../../ui/keys";
import { t } from "../../words/words";

export function DrawPiles({ pool, act }: { pool: Pile[]; act: (action: string) => void }) {
  const piles = pool.filter((pile) => pile.left > 0);
  useKeys(
    Object.fromEntries(
      piles.map(({ colour, action }) => [t(`play.key.${colour}`).toLowerCase(), () => act(action)]),
    ),
  );
  return (
    <div class="actions">
      {piles.map(({ colour, left, action }, index) => (
        <button
          key={colour}
          type="button"
          class="button pile"
          data-primary={index === 0 || undefined}
          data-focus-home="1"
          onClick={() => act(action)}
        >
          <Face colour={colour} />
          <span>
            {t(`play.draw.${colour}`)} <small>{t("play.left", { count: left })}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

export function PoolCount({ pool }: { pool: Pile[] }) {
  const [black = 0, white = 0] = pool.map((pile) => pile.left);
  if (black + white === 0) return <span class="pool">{t("play.pool.empty")}</span>;
  return (
    <span class="pool" role="img" aria-label={t("play.pool.spoken", { black, white })}>
      {t("play.pool")}
      {pool.map(({ colour, left }) => (
        <span key={colour}>
          <i class={colour} />×{left}
        </span>
      ))}
    </span>
  );
}
