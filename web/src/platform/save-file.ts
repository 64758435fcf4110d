/** Offers text as a download. A CSV gets a BOM, without which Excel garbles other scripts. */
export function saveFile(name: string, text: string): void {
  const isCsv = name.endsWith(".csv");
  const type = isCsv ? "text/csv" : "application/json";
  const href = URL.createObjectURL(new Blob([isCsv ? "\ufeff" : "", text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
