// Writes index.html with all that it refers to inside it, and with the engine and the licence notices.
// Usage: node bundle.js ENGINE.wasm NOTICES FILE

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";

const PAGE = join(import.meta.dirname, "../src/gui/page");
/** What only the single file has. */
const OWN = join(import.meta.dirname, "page");
/** Lets the file run its own code, and forbids it any request. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; child-src blob:; style-src 'unsafe-inline'; img-src data:";

/** @type {import("esbuild").Plugin} */
const workerTransport = {
  name: "worker-transport",
  setup: (plugin) => plugin.onResolve({ filter: /\/transport\.js$/ }, () => ({ path: join(OWN, "transport.js") })),
};

/**
 * A script or a style sheet with its imports. esbuild escapes any closing tag in it.
 * @param {string} path
 */
async function bundled(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    absWorkingDir: PAGE,
    bundle: true,
    write: false,
    format: "esm",
    target: "es2022",
    // Minified, the theme's `--dark: ;` would be an empty value, which browsers of 2022 drop.
    minify: path.endsWith(".js"),
    plugins: [workerTransport],
  });
  const { text } = outputFiles[0];
  if (text.includes("<!--")) throw new Error(`${path} has "<!--", which can hide the end of its element`);
  return text;
}

/**
 * Replaces each match, and fails if there is none, since index.html has then changed its shape.
 * @param {string} html
 * @param {RegExp} pattern
 * @param {(match: RegExpMatchArray) => string | Promise<string>} replacement
 */
async function replace(html, pattern, replacement) {
  const pieces = await Promise.all([...html.matchAll(pattern)].map(replacement));
  if (pieces.length === 0) throw new Error(`index.html has no ${pattern}`);
  return html.replace(pattern, () => pieces.shift() ?? "");
}

const [engine, notices, out] = argv.slice(2);
const inflater = `fflate (MIT)\n\n${readFileSync(join(import.meta.dirname, "node_modules/fflate/LICENSE"), "utf8")}`;
const licences = `${readFileSync(notices, "utf8")}\n${"-".repeat(40)}\n\n${inflater}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const ending = `<style>${await bundled(join(OWN, "notices.css"))}</style>
<script id="worker" type="text/plain">${await bundled(join(OWN, "worker.js"))}</script>
<script id="engine" type="text/plain">${deflateRawSync(readFileSync(engine), { level: 9 }).toString("base64")}</script>`;

let html = readFileSync(join(PAGE, "index.html"), "utf8");
html = await replace(html, /"(\w+\.svg)"/g, ([, name]) => `"data:image/svg+xml;base64,${readFileSync(join(PAGE, name), "base64")}"`);
html = await replace(html, /<title>/g, ([tag]) => `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n${tag}`);
html = await replace(html, /<\/main>/g, ([tag]) => `<details id="notices"><summary>Licences</summary><pre>${licences}</pre></details>\n${tag}`);
html = await replace(html, /<\/body>/g, ([tag]) => ending + tag);
html = await replace(html, /<link rel="stylesheet" href="(.+?)">/g, async ([, name]) => `<style>${await bundled(join(PAGE, name))}</style>`);
html = await replace(html, /<script type="module" src="(.+?)">/g, async ([, name]) => `<script type="module">${await bundled(join(PAGE, name))}`);
writeFileSync(out, html);
console.log(`wrote ${out} (${statSync(out).size} bytes)`);
