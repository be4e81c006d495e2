/** `#/review/RECORD`: opens a record, with what the link or this device knows of its players. */

import { useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import type { PageProps } from "../../router";
import { type FinishedGame, findGame } from "../../store";
import { DeadEnd } from "../../ui/DeadEnd";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/title";
import { t } from "../../words/words";
import { type ReviewAddress, readReviewAddress } from "./address";
import { Review } from "./Review";
import "./review.css";

function Opening() {
  useTitle(t("review.title"));
  return (
    <div class="page">
      <h1>{t("review.title")}</h1>
      <Waiting text={t("review.opening")} />
    </div>
  );
}

function Opened({ record, players, step, game }: ReviewAddress & { game: FinishedGame | null }) {
  const save = game?.save ?? null;
  const { latest, error } = useReply("review.overview", { record, save, players });
  if (error) return <DeadEnd reason={error} />;
  return latest ? <Review overview={latest} linkedStep={step} game={game} /> : <Opening />;
}

export default function ReviewPage({ path }: PageProps) {
  const address = readReviewAddress(path);
  const { record } = address;
  return (
    <Loaded load={async () => ({ record, game: await findGame(record) })} by={[record]}>
      {(found) => <Opened key={found.record} {...address} {...found} />}
    </Loaded>
  );
}
