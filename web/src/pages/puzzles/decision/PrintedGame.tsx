/** On paper and on a projector: what happened, the question, and a box to tick for each option. */

import type { GameSoFar } from "../../../generated/api";
import "./reasons.css";

export function PrintedGame({ game }: { game: GameSoFar }) {
  return (
    <div class="printed-game">
      <p>
        <b>{game.question}</b> {game.pool}
      </p>
      <ul>
        {game.options.map((label) => (
          <li key={label}>{label}</li>
        ))}
      </ul>
      <ol>
        {game.turns.map(({ text }, turn) => (
          <li key={turn}>{text}</li>
        ))}
      </ol>
    </div>
  );
}
