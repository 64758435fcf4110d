const LONGEST_INLINE = 60;

export function Fraction({ exact }: { exact: string }) {
  if (exact.length <= LONGEST_INLINE) return <span class="fraction">=&nbsp;{exact}</span>;
  return (
    <details class="fraction">
      <summary>Exact fraction</summary>
      {exact}
    </details>
  );
}
