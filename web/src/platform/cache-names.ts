// Named for the app's address, since two copies of it may share an origin.

/** The build's files. The worker fills it while it starts, so that nothing downloads twice. */
export const filesCache = (base: string) => `highroll-tales files ${base}`;

/** What micropip installed, kept so that it runs once for each version of the rules. */
export const installedCache = (base: string) => `highroll-tales installed ${base}`;
