import { useEffect, useState } from "preact/hooks";

/** The style sheets use the same query. */
const WIDE = "(min-width: 860px) and (min-height: 540px)";

export function useIsWide(): boolean {
  const [isWide, setWide] = useState(matchMedia(WIDE).matches);
  useEffect(() => {
    const query = matchMedia(WIDE);
    query.onchange = () => setWide(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return isWide;
}
