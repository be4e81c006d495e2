/** `#/review/RECORD`: opens a record, with what this device knows of its players. */

import { useReply } from "../../core/useReply";
import type { PageProps } from "../../router";
import { type FinishedGame, findGame } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { Review } from "./Review";
import "./review.css";

function Opening() {
  useTitle(t("review.title"));
  return (
    <div class="page">
      <h1>{t("review.title")}</h1>
      <p role="status">{t("play.laying")}</p>
    </div>
  );
}

function Opened({ record, game }: { record: string; game: FinishedGame | null }) {
  const { reply, error } = useReply("review.overview", { record, save: game?.save ?? null });
  if (error) return <DeadEnd reason={error} />;
  return reply ? <Review overview={reply} game={game} /> : <Opening />;
}

export default function ReviewPage({ path }: PageProps) {
  // A record's slashes may have lost their encoding on the way.
  const record = path.join("/");
  return (
    <Loaded load={async () => ({ record, game: await findGame(record) })} by={[record]}>
      {(found) => <Opened key={found.record} {...found} />}
    </Loaded>
  );
}
