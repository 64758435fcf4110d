// A game's appendix: two sheets of odds, and the players' card as a third.

import { useState } from "preact/hooks";
import { PlayingByGut, useOddsStyle } from "../../chances/odds-style";
import type { SharedModels } from "../../contest/shared-models";
import { urlOf } from "../../navigation/router";
import { ViewHeading } from "../../navigation/view-heading";
import { saveFile } from "../../platform/save-file";
import type { Appendix, AppendixLink, AppendixTable } from "../../python/api";
import { useAnswer } from "../../services/use-services";
import { CopyBox } from "../../sharing/copy";
import { Button, Problem } from "../../ui/controls";
import { Awaiting } from "../../ui/progress";
import { Sheet } from "../../ui/sheet";
import { CardSheet } from "./card-sheet";

const TABLES_ON_THE_SECOND_SHEET = 3;

/** With no link, it is the appendix of the game in Play. */
export default function AppendixView({ item, play }: SharedModels & { item?: AppendixLink }) {
  const game = item?.game ?? play.contest.game.value;
  const answer = useAnswer("appendix", { game, site: urlOf("") });
  const appendix = answer.pending ? undefined : answer.value;
  const { showsFigures } = useOddsStyle();
  const [isMarkdownOpen, setMarkdownOpen] = useState(false);
  return (
    <div class="page stack handout" aria-busy={answer.pending || undefined}>
      <div class="heading handout-bar">
        <ViewHeading view="appendix" />
        <div class="row">
          <Button disabled={!appendix || !showsFigures} onClick={() => setMarkdownOpen(true)}>
            Markdown
          </Button>
          <Button kind="primary" disabled={!appendix} onClick={() => print()}>
            Print
          </Button>
        </div>
      </div>
      <Awaiting label="Working out the appendix" answer={answer} />
      <Problem text={answer.error?.message} />
      {showsFigures ? (
        <p class="hint">Two pages of odds for a rulebook, and then a card for the players.</p>
      ) : (
        <PlayingByGut />
      )}
      {appendix && showsFigures && <OddsSheets appendix={appendix} />}
      {appendix && <CardSheet card={appendix.card} hasCode />}
      {appendix && isMarkdownOpen && (
        <Sheet title="The appendix as Markdown" onClose={() => setMarkdownOpen(false)}>
          <CopyBox label="Markdown" action="Copy Markdown" text={appendix.markdown} rows={10} />
          <Button onClick={() => saveFile(`${appendix.fileStem}.md`, appendix.markdown)}>
            Download
          </Button>
        </Sheet>
      )}
    </div>
  );
}

function OddsSheets({ appendix }: { appendix: Appendix }) {
  const { title, credit, options, assumptions } = appendix;
  const tables = appendix.tables.map((table, at) => (
    <OddsTable key={table.key} table={table} number={at + 1} />
  ));
  return (
    <>
      <article class="paper first">
        <div class="masthead">
          <h3>{title}</h3>
          <p class="credit">{credit}</p>
          <p>{options}</p>
        </div>
        {tables.slice(0, -TABLES_ON_THE_SECOND_SHEET)}
      </article>
      <article class="paper">
        {tables.slice(-TABLES_ON_THE_SECOND_SHEET)}
        <section>
          <h4>What the figures assume</h4>
          <ul class="assumptions">
            {assumptions.map(({ whose, text }) => (
              <li key={text}>
                <b>{whose}.</b> {text}
              </li>
            ))}
          </ul>
        </section>
      </article>
    </>
  );
}

function OddsTable({ table, number }: { table: AppendixTable; number: number }) {
  const { key, title, howToRead, corner, columns, rows } = table;
  return (
    <section>
      <h4>
        <span class="table-number">Table {number}</span> {title}
      </h4>
      <p class="how-to-read">{howToRead}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="figures" tabIndex={0} aria-label={title}>
        <table data-table={key} data-wide={columns.length > 5}>
          <thead>
            <tr>
              {[corner, ...columns].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ heading, cells }) => (
              <tr key={heading}>
                <th scope="row">{heading}</th>
                {cells.map(({ text, aside, value }, at) => (
                  <td
                    key={at}
                    data-even={columns[at] === heading}
                    style={key === "win" ? { "--chance": value ?? 0 } : undefined}
                  >
                    {aside ? <b>{text}</b> : text} {aside && <small>{aside}</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}
