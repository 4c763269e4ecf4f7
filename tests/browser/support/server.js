// A plain static server on localhost: the site lies under a subpath, and gets no special headers.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const subpath = "/club/games/";
/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export const builtSite = process.env.HOPSCOPE_SITE ?? "build/web";

/** @param {{gzip?: boolean, bitsASecond?: number}} options */
export async function serve({ gzip = false, bitsASecond = Infinity } = {}) {
  let lineFreeAt = 0;
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = join(site.folder, pathname.slice(subpath.length) || "index.html");
    let bytes = pathname.startsWith(subpath) ? await readFile(file).catch(() => undefined) : undefined;
    if (!bytes) return response.writeHead(404).end();
    if (gzip) {
      bytes = zipped.get(file) ?? gzipSync(bytes);
      zipped.set(file, bytes);
    }
    site.bytesSent += bytes.length;
    lineFreeAt = Math.max(lineFreeAt, Date.now()) + (8000 * bytes.length) / bitsASecond;
    await new Promise((resolve) => setTimeout(resolve, lineFreeAt - Date.now()));
    const headers = { "Content-Type": types[extname(file)] ?? "application/octet-stream" };
    return response.writeHead(200, gzip ? { ...headers, "Content-Encoding": "gzip" } : headers).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    address: `http://127.0.0.1:${port}${subpath}`,
    folder: builtSite,
    bytesSent: 0,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
