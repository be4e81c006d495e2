/** The game as a whole, before its first move and after its last. */

import { wide } from "../../board/Stage";
import { Waiting } from "../../core/Waiting";
import type { Overview } from "../../generated/api";
import { Say } from "../../ui/Say";
import { list, percent, t } from "../../words/words";
import { Legend, Lines } from "./Chart";
import { Focus } from "./Focus";
import type { Stepping } from "./Stepper";

function result({ winner, players: { resigned }, seats, you }: Overview): string {
  const seat = winner ?? resigned;
  if (seat === null) return t("review.end.unfinished");
  const who = seat === you ? "you" : "other";
  return t(`review.end.${winner === null ? "gave_up" : "won"}.${who}`, {
    name: seats[seat]?.name ?? "",
  });
}

/** Nothing until the whole game is judged. */
function accuracies({ overview: { seats, log }, grades }: Stepping): string {
  if (grades?.steps !== log.length) return "";
  const figures = grades.performances.flatMap(({ accuracy }, seat) =>
    accuracy === null ? [] : [`${percent(accuracy)} (${seats[seat]?.name})`],
  );
  return figures.length > 0 ? t("review.accuracies", { figures: list(figures) }) : "";
}

function Result(props: Stepping) {
  const [ended, figures] = [result(props.overview), accuracies(props)];
  return (
    <Say text={`${ended} ${figures}`}>
      <b>{ended}</b> {figures}
    </Say>
  );
}

/** A wide screen has the graph beside the table already. */
export function Opening(props: Stepping) {
  return (
    <div class="commentary">
      {!wide.value && props.overview.log.length > 0 && (
        <div class="review-chart glance">
          <Lines {...props} kind="winning" />
          <Legend
            texts={props.overview.seats.map(({ name }) => name)}
            label={t("review.chart.winning")}
          />
        </div>
      )}
      <Result {...props} />
      <p class="say">{t("review.start")}</p>
    </div>
  );
}

export function Conclusion(props: Stepping) {
  return (
    <div class="commentary">
      <Result {...props} />
      {props.grades?.steps === props.overview.log.length ? <Focus {...props} /> : <Waiting />}
    </div>
  );
}
