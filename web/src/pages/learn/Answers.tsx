/** The dock's controls for a step that takes a value or a button. */

import { Picker } from "../../board/Picker";
import type { LessonStep, LessonTry } from "../../generated/api";
import { useNumberKeys } from "../../ui/keys";
import { number } from "../../words/words";
import { Lettered } from "./Lettered";

interface Props {
  step: LessonStep;
  /** The tile that is being named. */
  at: string | null;
  tried: LessonTry[];
  language: string;
  onTry: (at: string | null, value: number, secondDigit?: boolean) => void;
}

function Buttons({ step, tried, language, onTry }: Props) {
  const offers = (value: number) => step.counting && step.tries.some((x) => x.value === value);
  useNumberKeys(null, (value, secondDigit) => {
    if (offers(value)) onTry(null, value, secondDigit && offers(1));
    return offers(value);
  });
  const alone = step.tries.length === 1;
  const look = alone ? "button primary" : "button";
  return (
    <div class="actions answers" lang={language}>
      {step.tries.map((option, index) => (
        <button
          key={option.value}
          type="button"
          class={tried.includes(option) ? `${look} tried` : look}
          data-value={option.value}
          data-primary={alone || undefined}
          data-focus-home={index === 0 ? 2 : undefined}
          onClick={() => onTry(null, option.value)}
        >
          <span>
            <Lettered text={option.label ?? number(option.value)} />
          </span>
        </button>
      ))}
    </div>
  );
}

export function Answers(props: Props) {
  const { step, at, tried, onTry } = props;
  if (step.control === "button") return <Buttons {...props} />;
  const tile = step.table.rows.flatMap((row) => row.tiles).find((one) => one.at === at);
  if (step.control !== "value" || !tile) return null;
  const values = (tries: LessonTry[]) => tries.filter((one) => one.at === at).map((x) => x.value);
  return (
    <Picker
      at={at}
      colour={tile.colour}
      values={values(step.tries)}
      pressed={step.needed > 1 ? values(tried.filter(({ right }) => right)) : undefined}
      misses={values(tried.filter(({ why }) => why))}
      typing="pick"
      onPick={(value, secondDigit) => onTry(at, value, secondDigit)}
    />
  );
}
