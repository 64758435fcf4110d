import type { ComponentChildren } from "preact";
import "./data-table.css";

type Props = {
  caption?: string;
  head: ComponentChildren[];
  rows: string[][];
  visible?: boolean;
  kind?: string;
  headClass?(column: number): string | undefined;
};

/** A table whose first column names its rows. Unless `visible`, it is a chart's text form. */
export function DataTable({ caption, head, rows, visible, kind = "", headClass }: Props) {
  return (
    <div class={visible ? "" : "sr-only"}>
      <table class={`data ${kind}`}>
        {caption && <caption class="sr-only">{caption}</caption>}
        <thead>
          <tr>
            {head.map((text, at) => (
              <th key={at} scope="col" class={headClass?.(at)}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((text, at) => (
                <td key={at}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
