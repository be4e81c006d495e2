// Generated from davinci_core.door by `python -m tools.door_types`. Do not edit.

export interface ActRequest {
  save: string;
  holder: number | null;
  step: number;
  action: string;
}

export interface AdviceReply {
  text: string;
}

export interface BestGuess {
  at: string;
  value: number;
  chance: number;
}

export interface BotReason {
  text: string | null;
}

export interface ChanceData {
  value: number;
  count: number;
  chance: number;
}

export interface ClashData {
  text: string;
  tiles: string[];
  steps: StepData[];
}

export interface CoachHint {
  whether: string;
  where: string;
  at: string;
  answer: string;
  proof: StepData[];
}

export interface Comment {
  verdict: "best" | "good" | "inaccurate" | "impossible" | "missed";
  text: string;
  better: string | null;
  proof: StepData[];
  before: TableData;
  retry: Retry | null;
}

export interface Doubt {
  doubt: string | null;
}

export interface DoubtRequest {
  save: string;
  holder: number | null;
  guess: string;
}

export interface EditReply {
  text: string;
}

export interface EditRequest {
  text: string;
  edit: "add" | "remove" | "colour" | "value" | "miss" | "jokers";
  at: string;
  colour: "B" | "W";
  value: number;
}

export interface Ending {
  record: string;
  winner: number | null;
  resigned: number | null;
}

export interface Fault {
  text: string;
  before: string;
  part: string;
  after: string;
}

export interface Frame {
  step: number;
  table: TableData;
  comment: Comment | null;
}

export interface FrameRequest {
  record: string;
  save: string | null;
  step: number;
  viewer: number | null;
}

export interface JudgeRequest {
  record: string;
  steps: number;
}

export interface Judged {
  steps: number;
  moments: Moment[];
  scores: ScoreData[];
}

export interface LessonData {
  steps: LessonStep[];
}

export interface LessonStep {
  say: string;
  table: TableData;
  seats: SeatData[];
  viewer: number | null;
  lit: string[];
  marks: Record<string, number[]>;
  supposed: Record<string, number>;
  bars: Record<string, ChanceData[]>;
  laidOut: TileData[][][];
  control: "gap" | "value" | "tile" | "button";
  tries: LessonTry[];
  needed: number;
  hint: StepData[];
}

export interface LessonSummary {
  id: string;
  chapter: string;
  language: string;
  title: string;
  about: string;
  technique: string | null;
  pack: string | null;
  count: number;
}

export interface LessonTry {
  at: string | null;
  value: number;
  right: boolean;
  reply: string;
  label?: string;
  why?: StepData[];
  clues?: string[];
  table?: TableData;
}

export interface LineData {
  text: string;
  at: string | null;
  values: number[];
  restsOn: string[];
}

export interface LogLine {
  seat: number;
  text: string;
}

export interface LookRequest {
  save: string;
  holder: number | null;
}

export interface Moment {
  step: number;
  seat: number;
  verdict: "best" | "good" | "inaccurate" | "impossible" | "missed";
  hit: boolean | null;
  chance: number;
  best: number;
}

export interface Overlay {
  text: string;
  tiles: Record<string, ChanceData[]>;
}

export interface Overview {
  record: string;
  seats: SeatData[];
  you: number | null;
  winner: number | null;
  log: LogLine[];
  secrets: number[][];
}

export interface PackSummary {
  id: string;
  title: Record<string, string>;
  about: Record<string, string>;
  techniques: string[];
  count: number;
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

export interface PracticeReply {
  puzzle: PuzzleData | null;
}

export interface PracticeRequest {
  kind: "crack" | "sure" | "odds";
  level: "easy" | "medium" | "hard" | "table";
  seed: number;
}

export interface ProofReply {
  steps: StepData[];
}

export interface ProofRequest {
  text: string;
  at: string;
}

export interface PuzzleAnswer {
  kind: "crack" | "sure" | "odds";
  position: string;
  entries: Record<string, number>;
}

export interface PuzzleData {
  id: string;
  kind: "crack" | "sure" | "odds";
  level: "easy" | "medium" | "hard" | "table";
  position: string;
  rows: PuzzleRow[];
  misses: Record<string, number[]>;
  seen: Record<string, number[]>;
  values: number[];
}

export interface PuzzleHint {
  at: string;
  wrong: boolean;
  technique: string;
  where: string;
  how: string;
  steps: StepData[];
  chances: ChanceData[];
}

export interface PuzzleHintReply {
  hint: PuzzleHint | null;
}

export interface PuzzleIndex {
  packs: PackSummary[];
  first: string;
  last: string;
  cycle: number;
}

export interface PuzzleList {
  puzzles: PuzzleData[];
}

export interface PuzzleRequest {
  kind: "crack" | "sure" | "odds";
  position: string;
}

export interface PuzzleRow {
  colours: ("B" | "W")[];
  values: (number | null)[];
}

export interface PuzzleSolution {
  steps: StepData[];
  chances: Record<string, ChanceData[]>;
}

export interface PuzzleVerdict {
  outcome: "right" | "unfinished" | "wrong" | "unproven" | "unlikelier";
  text: string;
  at: string | null;
  steps: StepData[];
  example: Record<string, number>;
  chances: Record<string, ChanceData[]>;
}

export interface PuzzleWork {
  kind: "crack" | "sure" | "odds";
  position: string;
  entries: Record<string, number>;
  marks: Record<string, number[]>;
}

export interface Retry {
  kind: "crack" | "sure" | "odds";
  position: string;
}

export interface ReviewRequest {
  record: string;
  save: string | null;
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

export interface ScoreData {
  guesses: number;
  accuracy: number | null;
  hits: number;
  expected: number;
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

export interface Solution {
  position: string;
  jokers: boolean;
  values: number[];
  rows: TileData[][];
  arrangements: number;
  chances: Record<string, ChanceData[]>;
  best: BestGuess[];
  clash: ClashData | null;
  puzzle: boolean;
}

export interface SolveReply {
  fault: Fault | null;
  solution: Solution | null;
}

export interface SolveRequest {
  text: string;
}

export interface StartRequest {
  seed: number;
  seating?: Seating;
  deal?: string;
}

export interface StepData {
  text: string;
  at: string | null;
  values: number[];
  restsOn: string[];
  technique: string;
  name: string;
  chain: LineData[];
}

export interface StepRequest {
  record: string;
  save: string | null;
  step: number;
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
  "coach.advice": { request: LookRequest; reply: AdviceReply };
  "coach.chances": { request: LookRequest; reply: Overlay };
  "coach.doubt": { request: DoubtRequest; reply: Doubt };
  "coach.exposure": { request: LookRequest; reply: Overlay };
  "coach.hint": { request: LookRequest; reply: CoachHint };
  "play.act": { request: ActRequest; reply: Saved };
  "play.look": { request: LookRequest; reply: Screen };
  "play.start": { request: StartRequest; reply: Saved };
  "puzzle.hint": { request: PuzzleWork; reply: PuzzleHintReply };
  "puzzle.judge": { request: PuzzleAnswer; reply: PuzzleVerdict };
  "puzzle.open": { request: PuzzleRequest; reply: PuzzleData };
  "puzzle.practice": { request: PracticeRequest; reply: PracticeReply };
  "puzzle.solution": { request: PuzzleRequest; reply: PuzzleSolution };
  "review.frame": { request: FrameRequest; reply: Frame };
  "review.judged": { request: JudgeRequest; reply: Judged };
  "review.overview": { request: ReviewRequest; reply: Overview };
  "review.reason": { request: StepRequest; reply: BotReason };
  "solver.edit": { request: EditRequest; reply: EditReply };
  "solver.prove": { request: ProofRequest; reply: ProofReply };
  "solver.solve": { request: SolveRequest; reply: SolveReply };
}
