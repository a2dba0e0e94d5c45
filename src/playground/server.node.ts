import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { packageFile } from '../util/package-file.node.js';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves the built playground on loopback, and resolves with its address. Jobs run in the browser, never here. */
export async function servePlayground(port: number): Promise<string> {
  const folder = packageFile('dist/playground');
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  const server = createServer((request, response) => {
    const name = request.url?.split('?')[0].slice(1) || 'index.html';
    const content = files.get(name);
    response.writeHead(content ? 200 : 404, {
      'content-type': `${(content && TYPES[extname(name)]) ?? 'text/plain'}; charset=utf-8`,
    });
    response.end(content ?? 'Not found\n');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
