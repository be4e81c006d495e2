/** Skill and luck, seat by seat. */

import type { Judged, Overview } from "../../generated/api";
import { number, percent, t } from "../../words/words";

interface Props {
  overview: Overview;
  judged?: Judged;
  helped?: boolean;
}

export function signed(value: number): string {
  const tenths = Math.round(value * 10) / 10;
  return `${tenths > 0 ? "+" : tenths < 0 ? "−" : ""}${number(Math.abs(tenths))}`;
}

export function Scores({ overview: { seats, log }, judged, helped }: Props) {
  const done = judged?.steps === log.length;
  return (
    <section class="card stack">
      <h2>{t("review.scores")}</h2>
      {!done && (
        <label class="small soft">
          {t("review.judging")}
          <progress value={judged?.steps ?? 0} max={log.length} />
        </label>
      )}
      <table class="review-scores" aria-busy={!done}>
        <thead>
          <tr>
            <td />
            {(["accuracy", "hits", "expected", "luck"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`review.scores.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map(({ name }, seat) => {
            const { accuracy = null, hits = 0, expected = 0 } = judged?.scores[seat] ?? {};
            return (
              <tr key={seat}>
                <th scope="row">{name}</th>
                <td>{accuracy === null ? "–" : percent(accuracy)}</td>
                <td>{number(hits)}</td>
                <td>{number(expected)}</td>
                <td>{signed(hits - expected)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="small soft">
        {t("review.scores.about")} {helped && t("review.helped")}
      </p>
    </section>
  );
}
