// Puts the site together: index.html and the service worker at the top, and all else in a folder that is named
// after its contents, so that no cache can mix two releases.
//   node assemble_site.js --out SITE --program FOLDER --icons FOLDER NOTICE...
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals: notices } = parseArgs({
  options: { out: { type: "string" }, program: { type: "string" }, icons: { type: "string" } },
  allowPositionals: true,
});
const { out, program, icons } = values;
if (!out || !program || !icons) throw new Error("--out, --program and --icons are needed.");

/** @type {(folder: string, pattern: RegExp) => [string, Buffer][]} */
const filesIn = (folder, pattern) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => [name, readFileSync(join(folder, name))]);

const page = fileURLToPath(new URL("page", import.meta.url));
const files = new Map([
  ...filesIn(page, /\.(html|css|js|webmanifest)$/),
  ...filesIn(program, /^hopscope\.(js|wasm)$/),
  ...filesIn(icons, /\.png$/),
]);
const hash = createHash("sha256");
for (const bytes of files.values()) hash.update(bytes);
const release = hash.digest("hex").slice(0, 12);

/** @param {string} name */
const stamped = (name) => String(files.get(name)).replaceAll("@RELEASE@", release);
const worker = stamped("service_worker.js");
files.delete("service_worker.js");
files.set("index.html", Buffer.from(stamped("index.html")));
const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));

rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, release), { recursive: true });
for (const [name, bytes] of files) writeFileSync(join(out, release, name), bytes);
writeFileSync(join(out, "index.html"), stamped("index.html"));
writeFileSync(join(out, "service_worker.js"), worker.replace('"@SIZES@"', `'${JSON.stringify(sizes)}'`));
writeFileSync(join(out, "licences.txt"), notices.map((path) => readFileSync(path, "utf8")).join("\n\n----\n\n"));
