import type { Source } from "../../python/api";

const SOURCES: Record<Source, string> = {
  rule: "Designer's rule",
  ruling: "Our ruling",
  variant: "Variant",
  "house rule": "Our house rule",
};

export function SourceBadge({ source }: { source: Source }) {
  return (
    <span class="badge" data-source={source}>
      {SOURCES[source]}
    </span>
  );
}
