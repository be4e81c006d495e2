// Generated from davinci_core.door by `python -m tools.door_types`. Do not edit.

export interface ActRequest {
  save: string;
  holder: number | null;
  step: number;
  action: string;
}

export interface ChanceData {
  value: number;
  count: number;
  chance: number;
}

export interface Doubt {
  doubt: string | null;
}

export interface DoubtRequest {
  save: string;
  holder: number | null;
  guess: string;
}

export interface Ending {
  record: string;
  winner: number | null;
  resigned: number | null;
}

export interface LogLine {
  seat: number;
  text: string;
}

export interface LookRequest {
  save: string;
  holder: number | null;
}

export interface Pile {
  colour: "B" | "W";
  left: number;
  action: string;
}

export interface Placing {
  place: number;
  action: string;
}

export interface RowData {
  tiles: TileData[];
  drawn: TileData | null;
  out: boolean;
}

export interface Saved {
  save: string;
  step: number;
}

export interface Screen {
  step: number;
  task: "handover" | "opening" | "wait" | "draw" | "guess" | "choose" | "show" | "reveal" | "over";
  actor: number;
  viewer: number | null;
  seats: SeatData[];
  given: SeatData[];
  jokers: boolean;
  deal: string;
  table: TableData;
  pool: Pile[];
  log: LogLine[];
  news: number;
  turns: number;
  watching: boolean;
  pickable: string[];
  values: number[];
  placings: Placing[];
  shifts: Shift[];
  tracker: TrackedTile[];
  ending: Ending | null;
}

export interface SeatData {
  name: string;
  bot: string | null;
}

export interface Seating {
  seats: SeatData[];
  jokers: boolean;
}

export interface Shift {
  colour: "B" | "W";
  left: string | null;
  right: string | null;
}

export interface SolveReply {
  rows: TileData[][];
  chances: Record<string, ChanceData[]>;
}

export interface SolveRequest {
  text: string;
}

export interface StartRequest {
  seed: number;
  seating?: Seating;
  deal?: string;
}

export interface TableData {
  rows: RowData[];
  lit: Record<string, "right" | "wrong" | "moved">;
}

export interface TileData {
  at: string;
  key: string;
  colour: "B" | "W";
  value: number | null;
  state: "hidden" | "secret" | "open";
  misses: number[];
}

export interface TrackedTile {
  colour: "B" | "W";
  value: number;
  seen: boolean;
}

export interface Door {
  "coach.doubt": { request: DoubtRequest; reply: Doubt };
  "play.act": { request: ActRequest; reply: Saved };
  "play.look": { request: LookRequest; reply: Screen };
  "play.start": { request: StartRequest; reply: Saved };
  "solve": { request: SolveRequest; reply: SolveReply };
}
