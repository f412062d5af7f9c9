// Prints the licence notices of what is compiled into some of the workspace's packages, from the lock file.
// Usage: node notices.js TARGET PACKAGE...

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { argv } from "node:process";

/** @typedef {{name: string, version: string, license: string, source: string | null, repository: string | null, manifest_path: string}} Crate */

const [target, ...packages] = argv.slice(2);
const ROOT = join(import.meta.dirname, "../..");
/** The Python package is a workspace of its own. */
const WORKSPACE = packages.includes("pig-python") ? join(ROOT, "pig-core/python") : ROOT;
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
/** Where a crate offers this choice we take MIT, which is a tenth as long. */
const MIT_OR_APACHE = /MIT( OR |\/)Apache-2\.0|Apache-2\.0( OR |\/)MIT/;
const RULE = "-".repeat(40);

/** @type {(...args: string[]) => string} */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked", "--quiet"], { cwd: WORKSPACE, encoding: "utf8", maxBuffer: Infinity });

/** The crates from elsewhere that are linked in. `cargo metadata` alone would count the whole workspace's features. */
function dependencies() {
  const tree = cargo("tree", ...packages.flatMap((name) => ["-p", name]), "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const names = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo("metadata", "--format-version", "1", "--all-features", "--filter-platform", target)).packages;
  return crates.filter(({ name, version, source }) => source && names.has(`${name} v${version}`));
}

/**
 * Those at the top of the crate or else, as with a bundled C library, those further down.
 * @param {Crate} crate
 */
function licenceFiles({ license, manifest_path }) {
  const folder = dirname(manifest_path);
  const isNotice = (/** @type {string} */ file) => NOTICE_FILE.test(basename(file)) && !(MIT_OR_APACHE.test(license) && /apache/i.test(file));
  const recursive = !readdirSync(folder).some(isNotice);
  return readdirSync(folder, { encoding: "utf8", recursive }).filter(isNotice).sort().map((file) => join(folder, file));
}

/**
 * Crates from one repository may ship their licence just once.
 * @param {Crate} crate
 */
function licenceTexts(crate) {
  const siblings = linked.filter(({ repository }) => repository && repository === crate.repository);
  const files = [crate, ...siblings].map(licenceFiles).find((found) => found.length > 0);
  if (!files) throw new Error(`${crate.name} has no licence file to pass on`);
  return files.map((file) => readFileSync(file, "utf8").replaceAll("\r", "").trim());
}

const linked = dependencies();
/** Each text, and the crates that it covers. @type {Map<string, string[]>} */
const covered = new Map();
for (const crate of linked) {
  for (const text of licenceTexts(crate)) covered.set(text, [...(covered.get(text) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
}
const sections = [
  `Pig\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8").trim()}`,
  // Cargo.lock does not list what the standard library contains. The source is the toolchain's COPYRIGHT.html.
  readFileSync(join(import.meta.dirname, "rust-notices.txt"), "utf8").trim(),
  ...[...covered].map(([text, crates]) => `${crates.join("\n")}\n\n${text}`),
];
console.log(sections.join(`\n\n${RULE}\n\n`));
