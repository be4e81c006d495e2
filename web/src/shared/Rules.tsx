/** The complete rules and rulings, with pictures. The game shows them in a dialog too. */

import type { ComponentChildren } from "preact";
import { type Colour, JOKER } from "../board/Tile";
import { type Key, t } from "../words/words";
import { Picture, type Pictured } from "./Picture";
import "./rules.css";

const RULINGS = [
  "colour",
  "pass",
  "bluff",
  "empty",
  "opponents",
  "out",
  "end",
  "start",
  "joker_guess",
  "joker_dealt",
  "joker_moves",
  "joker_side",
] as const;

type Sketch = Partial<Pictured> & Pick<Pictured, "colour" | "value" | "state">;

const open = (colour: Colour, value: number): Sketch => ({ colour, value, state: "open" });
const secret = (colour: Colour, value: number): Sketch => ({ colour, value, state: "secret" });
const hidden = (colour: Colour): Sketch => ({ colour, value: null, state: "hidden" });
const lit = (tile: Sketch, how: Pictured["lit"] = "focus"): Sketch => ({ ...tile, lit: how });

function Figure({ caption, tiles }: { caption: Key; tiles: Sketch[] }) {
  return (
    <figure>
      <Picture tiles={tiles.map((tile, i) => ({ at: "", key: `${i}`, misses: [], ...tile }))} />
      <figcaption>{t(caption)}</figcaption>
    </figure>
  );
}

function Part({ title, text, children }: { title: Key; text: Key; children?: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{t(title)}</h2>
      <p>{t(text)}</p>
      {children}
    </section>
  );
}

function Turn() {
  const [low, middle, high] = [secret("B", 1), secret("W", 4), secret("B", 9)];
  return (
    <Part title="rules.turn" text="rules.turn.text">
      <ol class="stack">
        <li>{t("rules.turn.draw")}</li>
        <li>{t("rules.turn.guess")}</li>
      </ol>
      <h3>{t("rules.hit")}</h3>
      <p>{t("rules.hit.text")}</p>
      <div class="figures">
        <Figure
          caption="rules.hit.theirs"
          tiles={[hidden("W"), lit(open("B", 5), "right"), hidden("W"), hidden("B")]}
        />
        <Figure caption="rules.hit.yours" tiles={[low, middle, lit(secret("W", 7)), high]} />
      </div>
      <h3>{t("rules.miss")}</h3>
      <p>{t("rules.miss.text")}</p>
      <div class="figures">
        <Figure
          caption="rules.miss.theirs"
          tiles={[
            hidden("W"),
            { ...hidden("B"), misses: [3], lit: "wrong" },
            hidden("W"),
            hidden("B"),
          ]}
        />
        <Figure caption="rules.miss.yours" tiles={[low, middle, lit(open("W", 7)), high]} />
      </div>
    </Part>
  );
}

export function Rules() {
  return (
    <div class="rules">
      <Part title="rules.aim" text="rules.aim.text">
        <div class="figures three">
          <Figure caption="rules.aim.secret" tiles={[secret("B", 4)]} />
          <Figure caption="rules.aim.hidden" tiles={[hidden("W")]} />
          <Figure caption="rules.aim.open" tiles={[open("B", 8)]} />
        </div>
      </Part>
      <Part title="rules.tiles" text="rules.tiles.text">
        <div class="figures set">
          {(["B", "W"] as const).map((colour) => (
            <Figure
              key={colour}
              caption={`rules.tiles.${colour}`}
              tiles={Array.from({ length: JOKER }, (_, value) => open(colour, value))}
            />
          ))}
        </div>
        <p>{t("rules.deal")}</p>
      </Part>
      <Part title="rules.row" text="rules.row.text">
        <div class="figures">
          <Figure
            caption="rules.row.tie"
            tiles={[open("W", 2), lit(open("B", 6)), lit(open("W", 6)), open("B", 10)]}
          />
        </div>
      </Part>
      <Turn />
      <Part title="rules.win" text="rules.win.text" />
      <Part title="rules.jokers" text="rules.jokers.text">
        <div class="figures">
          <Figure
            caption="rules.jokers.row"
            tiles={[open("B", 3), lit(open("W", JOKER)), open("W", 3), open("B", 8)]}
          />
        </div>
      </Part>
      <Part title="rules.rulings" text="rules.rulings.text">
        <dl class="stack">
          {RULINGS.map((ruling) => (
            <div key={ruling}>
              <dt>{t(`rules.ask.${ruling}`)}</dt>
              <dd>{t(`rules.answer.${ruling}`)}</dd>
            </div>
          ))}
        </dl>
      </Part>
    </div>
  );
}
