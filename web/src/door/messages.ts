// Generated from davinci_core.door by `python -m tools.door_types`. Do not edit.

export interface ChanceData {
  value: number;
  count: number;
  chance: number;
}

export interface SolveReply {
  rows: TileData[][];
  chances: Record<string, ChanceData[]>;
}

export interface SolveRequest {
  text: string;
}

export interface TileData {
  at: string;
  key: string;
  colour: "B" | "W";
  value: number | null;
  state: "hidden" | "secret" | "open";
  misses: number[];
}

export interface Door {
  "solve": { request: SolveRequest; reply: SolveReply };
}
