// What pyrules.api sends and takes. Exact fractions cross as "p/q" strings.

export type Role = "actor" | "opponent";
export const ROLES = ["actor", "opponent"] as const;
export const ROLE_NAMES = { actor: "Actor", opponent: "Opponent" } as const;
export type Outcome = "win" | "tie" | "lose";
export type Source = "rule" | "ruling" | "variant" | "house rule";
export type Measure = "win" | "tie" | "margin";
export type Reading = "exactly" | "at-least" | "at-most";

export type Game = { key: string; options: Record<string, string | number> };
export type Side = { text: string; level: number; modifier: number };
export type Contest = { game: Game } & Record<Role, Side>;
/** A contest with its sides as typed, for Python to read. */
export type ContestInput = { game: Game } & Record<Role, string>;
export type Labels = Record<Role | `${Role}_skill` | "note", string>;

export type Scale = {
  noun: string;
  isPool: boolean;
  low: number;
  high: number;
  everydayHigh: number;
  modifierLimit: number;
  stepName: string;
  ranks: { name: string; level: number }[];
};
export type Chance = { exact: string; share: number; percent: string; words: string };
export type Target = Chance & { d20: string; d100: string };
export type Odds = { win: Target; tie: Chance; lose: Chance };
export type Summary = Contest & {
  title: string;
  scale: Scale;
  odds: Odds;
  dieSides: number;
  dice: Record<Role, number>;
};

export type Option = {
  name: string;
  label: string;
  prominent: boolean;
  choices: { value: string | number; label: string; source: Source; meaning: string }[];
};
export type Mechanic = {
  key: string;
  title: string;
  summary: string;
  marginName: string;
  playable: boolean;
  options: Option[];
  opening: Summary;
};

export type Die = { face: number; value: number; extra: boolean };
export type Group = {
  value: number;
  dice: Die[];
  fate: "cancelled" | "decided" | "counted" | "unused";
  added: number | null;
};
export type Tray = { side: string; faces: number[]; groups: Group[] };
export type RollRecord = {
  link: string;
  title: string;
  verdict: string;
  winner: Role | "tie" | null;
  note: string;
  chance: Chance | null;
  origin: string;
  byHand: boolean;
};
type Thrown = { record: RollRecord; line: string; explanation: string; dieSides: number };
export type ContestRoll = Thrown & {
  kind: "roll";
  contest: Contest;
  labels: Labels;
  margin: number;
  marginName: string;
  story: string;
  rerolls: number;
  pairsOff: boolean;
} & Record<Role, Tray>;
export type Roll = ContestRoll | (Thrown & { kind: "throw"; total: number; tray: Tray });

export type OddsSettings = {
  reading: Reading;
  measure: Measure;
  large_table: boolean;
  target: string;
};
export type Challenge = {
  kind: "challenge";
  summary: Summary;
  hidden: boolean;
  labels: Labels;
  line: string;
};
export type Opened =
  | Roll
  | Challenge
  | { kind: "odds"; contest: Contest; view: OddsSettings }
  | { kind: "compare"; left: Contest; right: Contest };
export type Shared = { link: string; line: string };

export type Bar = { outcome: Outcome; label: string; tick: string } & Record<Reading, Chance>;
export type Mean = { exact: string; text: string } | null;
export type Opposition = { opponent: Side; win: Target };
export type Cell = { opponent: Side; value: number; text: string; short: string; words: string };
export type TableRow = { actor: Side; cells: Cell[] };
export type CurvePoint = { advantage: number; sides: string; win: Chance };
export type Luck = {
  tally: unknown;
  wins: { contests: number; count: number; expected: string; reading: string };
  dice: { sides: number; counts: number[]; expected: number; reading: string }[];
};
