import type { ComponentChildren } from "preact";
import "./data-table.css";

type Props = {
  caption?: string;
  head: ComponentChildren[];
  rows: ComponentChildren[][];
  visible?: boolean;
  /** These give further attributes of the table, of a column's heading and of a row. */
  tableProps?: object;
  headProps?(column: number): object;
  rowProps?(row: number): object;
};

/** A table whose first column names its rows. Unless `visible`, it is a chart's text form. */
export function DataTable(props: Props) {
  const { caption, head, rows, visible, tableProps, headProps, rowProps } = props;
  return (
    <div class={visible ? "" : "sr-only"}>
      <table class="data" {...tableProps}>
        {caption && <caption class="sr-only">{caption}</caption>}
        <thead>
          <tr>
            {head.map((text, at) => (
              <th key={at} scope="col" {...headProps?.(at)}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row} {...rowProps?.(row)}>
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
