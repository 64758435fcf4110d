import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { onlyWindowsCodePages } from "./build/code-pages.js";

const OUT = "../dist";
const SITE_URL = process.env.SITE_URL?.replace(/([^/])$/, "$1/") ?? "";

const sha256 = (...parts: Uint8Array[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();

/** Names a build by all that goes into it. */
function buildId(): string {
  const sources = ["src", "public", "fonts"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.\w+$/.test(path))
    .sort();
  const inputs = [...sources, "index.html", "package-lock.json", "../.build/runtime.json"];
  return sha256(...inputs.map((path) => readFileSync(path))).toString("hex", 0, 4);
}

/** Most chat apps want a preview's whole address, which only the host's owner knows. */
const previewAddress: Plugin = {
  name: "preview-address",
  transformIndexHtml(html) {
    return html.replace(
      "{preview}",
      SITE_URL ? new URL("preview.png", SITE_URL).href : "preview.png",
    );
  },
};

/**
 * Left as CommonJS, the unpacker would import a helper from the worker's script. WebKit then runs
 * that script a second time, and the copy that answers the page has no Python.
 */
const unpackerAsModule: Plugin = {
  name: "unpacker-as-module",
  transform: {
    filter: { id: /xz-decompress\.js$/ },
    handler: (code) =>
      `const module = {}, exports = {}, require = () => {};\n${code}
      export const { XzReadableStream } = module.exports;`,
  },
};

export default defineConfig({
  base: "./",
  publicDir: "../.build/public",
  define: { BUILD_ID: JSON.stringify(buildId()), SITE_URL: JSON.stringify(SITE_URL) },
  worker: { format: "es", plugins: () => [unpackerAsModule] },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    target: ["safari16.4", "chrome112", "firefox121"],
  },
  plugins: [
    previewAddress,
    onlyWindowsCodePages,
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/service-worker",
      filename: "sw.ts",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        globIgnores: ["preview.png", "assets/encodings-*"],
        dontCacheBustURLsMatching: /^(assets|runtime)\//,
        maximumFileSizeToCacheInBytes: 16e6,
        // A host that answers a missing file with a page must not get that page cached.
        // index.html is spared, since some hosts add to it. The service worker checks it instead.
        manifestTransforms: [
          (entries) => ({
            manifest: entries.map((entry) => {
              const integrity = `sha256-${sha256(readFileSync(join(OUT, entry.url))).toString("base64")}`;
              return entry.url === "index.html" ? entry : { ...entry, integrity };
            }),
          }),
        ],
      },
    }),
  ],
});
