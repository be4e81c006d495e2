/** Skill and luck, seat by seat. */

import type { Overview, Ratings } from "../../generated/api";
import { number, percent, t } from "../../words/words";

interface Props {
  overview: Overview;
  ratings?: Ratings;
  helped?: boolean;
}

export function signed(value: number): string {
  const tenths = Math.round(value * 10) / 10;
  return `${tenths > 0 ? "+" : tenths < 0 ? "−" : ""}${number(Math.abs(tenths))}`;
}

export function Performances({ overview: { seats, log }, ratings, helped }: Props) {
  const done = ratings?.steps === log.length;
  return (
    <section class="card stack">
      <h2>{t("review.performance")}</h2>
      {!done && (
        <label class="small soft">
          {t("review.rating.under_way")}
          <progress value={ratings?.steps ?? 0} max={log.length} />
        </label>
      )}
      <table class="review-performances" aria-busy={!done}>
        <thead>
          <tr>
            <td />
            {(["accuracy", "hits", "expected", "luck"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`review.performance.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map(({ name }, seat) => {
            const { accuracy = null, hits = 0, expected = 0 } = ratings?.performances[seat] ?? {};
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
        {t("review.performance.about")} {helped && t("review.helped")}
      </p>
    </section>
  );
}
