/** Skill and luck, seat by seat. */

import type { ComponentChildren } from "preact";
import type { Grades, Overview } from "../../generated/api";
import { number, percent, t } from "../../words/words";

interface Props {
  overview: Overview;
  grades?: Grades;
  helped?: boolean;
  children?: ComponentChildren;
}

export function signed(value: number): string {
  const tenths = Math.round(value * 10) / 10;
  return `${tenths > 0 ? "+" : tenths < 0 ? "−" : ""}${number(Math.abs(tenths))}`;
}

export function Performances({ overview: { seats, log }, grades, helped, children }: Props) {
  const done = grades?.steps === log.length;
  return (
    <section class="card stack">
      <h2>{t("review.performance")}</h2>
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
            const { accuracy = null, hits = 0, expected = 0 } = grades?.performances[seat] ?? {};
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
      {children}
    </section>
  );
}
