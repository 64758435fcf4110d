import type { ComponentChildren } from "preact";
import "./data-table.css";

type Props = {
  caption?: string;
  head: ComponentChildren[];
  rows: ComponentChildren[][];
  visible?: boolean;
};

/** A table whose first column names its rows. Unless `visible`, it is a chart's text form. */
export function DataTable({ caption, head, rows, visible }: Props) {
  return (
    <div class={visible ? "" : "sr-only"}>
      <table class="data">
        {caption && <caption class="sr-only">{caption}</caption>}
        <thead>
          <tr>
            {head.map((text, at) => (
              <th key={at} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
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
