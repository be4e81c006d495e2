/** One fault, asked again. The first answer counts, and then every option shows its worth. */

import { useState } from "preact/hooks";
import { Leading } from "../../board/useWalk";
import { useReply } from "../../core/useReply";
import { Waiting } from "../../core/Waiting";
import { DecisionStage, type OptionMark } from "../../shared/decision/DecisionStage";
import { type Mistake, noteTry } from "../../store/mistakes";
import { DeadEnd } from "../../ui/DeadEnd";
import { Say } from "../../ui/Say";
import { percent, t } from "../../words/words";
import "./mistakes.css";

interface Props {
  mistake: Mistake;
  /** How many are due, this one included. */
  left: number;
  onAnswer: () => void;
  onNext: () => void;
}

export function MistakePuzzle({ mistake, left, onAnswer, onNext }: Props) {
  const { view, move, seats } = mistake;
  const { reply, error } = useReply("mistakes.puzzle", { view, move, seats });
  const [answer, setAnswer] = useState<{ option: number; days: number | null }>();
  if (error) {
    const skip = () => {
      noteTry(mistake, false);
      onNext();
    };
    return (
      <DeadEnd title={t("mistakes.title")} reason={error}>
        <button type="button" class="button" onClick={skip}>
          {t("mistakes.next")}
        </button>
      </DeadEnd>
    );
  }
  if (!reply) {
    return (
      <div class="page">
        <h1>{t("mistakes.title")}</h1>
        <Waiting />
      </div>
    );
  }
  const { game, options } = reply;
  const head = <h1>{t("mistakes.head", { count: left })}</h1>;
  if (!answer) {
    const choose = (option: number) => {
      setAnswer({ option, days: noteTry(mistake, options[option]?.right ?? false) });
      onAnswer();
    };
    return <DecisionStage game={game} head={head} onChoose={choose} />;
  }

  const right = options[answer.option]?.right;
  const marks = options.map(
    ({ right, winning, played }): OptionMark => ({
      verdict: right ? "right" : "wrong",
      figure: t(played ? "mistakes.winning.played" : "mistakes.winning", {
        winning: percent(winning),
      }),
    }),
  );
  // A right answer is told why the move in the game was wrong.
  const explained = right ? options.findIndex(({ played }) => played) : answer.option;
  const why = options[explained]?.why;
  const returns =
    answer.days === null ? t("mistakes.retired") : t("mistakes.returns", { count: answer.days });
  return (
    <DecisionStage
      game={game}
      head={head}
      marks={marks}
      say={<Say text={`${t(right ? "mistakes.right" : "mistakes.wrong")} ${returns}`} />}
      explanation={
        why && (
          <div class="mistake-reason">
            <Say
              text={`${t("mistakes.why_not", { move: game.options[explained] ?? "" })} ${why}`}
            />
          </div>
        )
      }
      tool={
        <Leading>
          <button type="button" class="button primary" data-primary onClick={onNext}>
            {t("mistakes.next")}
          </button>
        </Leading>
      }
    />
  );
}
