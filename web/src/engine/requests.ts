// Every request that pyrules.api answers, as [arguments, answer].

import type * as Is from "./shapes";

type OfContest = { contest: Is.ContestInput };
type OfColumns = { left: Is.ContestInput; right: Is.ContestInput };
type OfTable = OfContest & { measure: Is.Measure; large: boolean };

export type Requests = {
  odds: [OfContest, Is.Summary];
  roll: [OfContest & { labels: Is.Labels; faces: Partial<Record<Is.Role, string>> }, Is.Roll];
  throw: [{ dice: string; note: string; faces: string | null }, Is.Roll];
  due: [
    { game: Is.Game; role: Is.Role; side: string; faces: string },
    { dice: number; extra: boolean; prompt: string },
  ];
  side: [{ game: Is.Game; parts: string[]; field: string }, Is.Side & { rank: string }];
  open: [{ link: string }, Is.Opened];
  challenge_link: [
    { game: Is.Game; opponent: string; hidden: boolean; labels: Partial<Is.Labels> },
    Is.Shared,
  ];
  odds_link: [OfContest & { view: Is.OddsSettings }, Is.Shared];
  compare_link: [OfColumns, Is.Shared];
  margins: [OfContest, { bars: Is.Bar[]; meanWin: Is.Mean; meanLose: Is.Mean }];
  overlay: [OfColumns, Is.Bar[][]];
  profile: [{ game: Is.Game }, { basis: string; figures: Record<string, string> }];
  guide: [
    { key: string },
    {
      credit: string;
      points: { source: Is.Source; text: string; reason: string }[];
      examples: { caption: string; roll: Is.Roll }[];
    },
  ];
  records: [{ links: string[] }, (Is.RollRecord | { problem: string })[]];
  luck: [{ links: string[]; by_hand: boolean; so_far: unknown }, Is.Luck];
  history_csv: [{ rolls: { time: string; link: string }[]; header: boolean }, string];
};

/** Long work, answered a slice at a time, as [arguments, one part of the answer]. */
export type SlicedRequests = {
  steps: [
    OfContest,
    { role: Is.Role; change: string; contest: Is.Contest; win: Is.Chance; gain: string }[],
  ];
  advice: [
    OfContest & { target: string },
    {
      above: Is.Opposition | null;
      below: Is.Opposition | null;
      actor: string;
      nearest: string;
      inReach: boolean;
      ladder: (Is.Opposition & { name: string; aim: string; inReach: boolean })[];
    },
  ];
  table: [OfTable, Is.TableRow];
  table_text: [OfTable & { form: "csv" | "markdown" }, string];
  translate: [
    OfContest & { into: Is.Game },
    { contest: Is.Contest; odds: Is.Odds; gaps: Record<Is.Outcome | "margin", string> },
  ];
  curve: [OfContest, Is.CurvePoint];
  claims: [
    Record<string, never>,
    Record<"about" | "claim" | "verdict" | "finding" | "contest" | "link", string>,
  ];
};
