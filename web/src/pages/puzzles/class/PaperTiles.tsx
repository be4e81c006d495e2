/** All the tiles on one page, to cut out. Folded, each stands with its back to the other players. */

import { type Colour, JOKER, spokenTile, valueText } from "../../../board/Tile";
import { t } from "../../../words/words";
import { Heading, PrintButton } from "./parts";
import "./paper.css";

const COLOURS = ["B", "W"] as const;

/** Drawn, since a printer drops backgrounds. The unit is a millimetre. */
function PaperTile({ colour, value }: { colour: Colour; value: number }) {
  const [stone, figure] = colour === "B" ? ["#000", "#fff"] : ["#fff", "#000"];
  const mark = (y: number, size: number) =>
    colour === "B" ? (
      <path
        d={`M12.5 ${y - size}l${size} ${size}-${size} ${size}-${size}-${size}z`}
        fill={figure}
      />
    ) : (
      <circle cx="12.5" cy={y} r={size * 0.8} fill="none" stroke={figure} stroke-width="0.4" />
    );
  return (
    <svg viewBox="0 0 25 52" role="img" aria-label={spokenTile(colour, value)}>
      <rect width="25" height="52" fill="#fff" stroke="#000" stroke-width="0.3" />
      <path d="M0 26h25" stroke="#000" stroke-width="0.2" stroke-dasharray="1 1" />
      {[2, 28].map((y) => (
        <rect
          key={y}
          x="2.5"
          y={y}
          width="20"
          height="22"
          rx="2"
          fill={stone}
          stroke="#000"
          stroke-width="0.4"
        />
      ))}
      {mark(13, 4)}
      {mark(47.3, 1.3)}
      <text x="12.5" y="42" font-size="14" text-anchor="middle" fill={figure}>
        {valueText(value)}
      </text>
      {(value === 6 || value === 9) && <path d="M8.5 43.8h8" stroke={figure} stroke-width="0.8" />}
    </svg>
  );
}

export function PaperTiles() {
  const values = Array.from({ length: JOKER + 1 }, (_, value) => value);
  return (
    <div class="page classroom">
      <Heading title={t("class.tiles")}>
        <p>{t("class.tiles.about")}</p>
        <div class="cluster screen-only">
          <PrintButton />
        </div>
      </Heading>
      <div class="paper-tiles">
        {COLOURS.flatMap((colour) =>
          values.map((value) => <PaperTile key={colour + value} colour={colour} value={value} />),
        )}
      </div>
    </div>
  );
}
