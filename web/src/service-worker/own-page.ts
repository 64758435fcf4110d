// A host's cache can go on serving the last build's index.html after a deploy. Kept, that page
// would ask for scripts that are gone. It has no hash to check, since some hosts add to it.

/** Whether a response may be kept: any other file, or a page that names only this build's assets. */
export async function isOfThisBuild(url: string, response: Response, built: string[]) {
  if (!response.ok) return false;
  if (!new URL(url).pathname.endsWith("/index.html")) return true;
  const named = (await response.clone().text()).match(/assets\/index-[\w-]+\.(js|css)/g);
  return named?.every((asset) => built.some((file) => file.endsWith(asset))) ?? false;
}
