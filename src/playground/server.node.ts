import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { messageOf } from '../java-base/errors.js';
import { packageFile } from '../util/package-file.node.js';
import { COURSE_FILE, courseScript } from './lessons/course-script.js';
import { readCourse } from './lessons/folder.node.js';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const built = (name = ''): string => packageFile(`dist/playground/${name}`);

/**
 * Serves the built playground on loopback, and resolves with its address. Jobs run in the browser, never here.
 *
 * @param lessons A folder whose lessons replace the playground's own. It is read anew for each visit.
 */
export async function servePlayground(port: number, lessons?: string): Promise<string> {
  if (lessons !== undefined) readCourse(lessons);
  const files = new Map(readdirSync(built()).map((name) => [name, readFileSync(built(name))]));
  const server = createServer((request, response) => {
    const name = request.url?.split('?')[0].slice(1) || 'index.html';
    const content = name === COURSE_FILE && lessons !== undefined ? currentCourse(lessons) : files.get(name);
    response.writeHead(content ? 200 : 404, {
      'content-type': `${(content && TYPES[extname(name)]) ?? 'text/plain'}; charset=utf-8`,
      // Or any site could load the lessons as a script of its own.
      'cross-origin-resource-policy': 'same-origin',
    });
    response.end(content ?? 'Not found\n');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** A fault that was made while the server runs is shown on the page. */
function currentCourse(folder: string): string {
  try {
    return courseScript(readCourse(folder));
  } catch (error) {
    return courseScript({ name: '', lessons: [], problem: messageOf(error) });
  }
}

/** Writes the playground as files that any static host can serve. It replaces only an earlier copy. */
export function writePlayground(target: string, lessons?: string): void {
  const course = lessons === undefined ? undefined : readCourse(lessons);
  if (existsSync(target) && readdirSync(target).length > 0 && !existsSync(join(target, 'playground.js')))
    throw new Error(`${target} holds other files, so nothing was written. Name a new folder.`);
  cpSync(built(), target, { recursive: true });
  if (course) writeFileSync(join(target, COURSE_FILE), courseScript(course));
}
