import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../jvm/java.js';
import { isFile } from '../util/files.node.js';
import { packageFile } from '../util/package-file.node.js';
import type { Request } from './protocol.js';

/** A driver that is ready to be run any number of times. */
export interface Side {
  label: string;
  /** The command that runs it once and writes a Summary as JSON. It may keep files in `folder`. */
  commandFor(request: Request, summaryFile: string, folder: string): Command;
}

export function scriptSide(file: string): Side {
  if (!isFile(file)) throw new Error(`${file} is not a file.`);
  return {
    label: file,
    commandFor(request: Request, summaryFile: string, folder: string): Command {
      const requestFile = join(folder, 'request.json');
      writeFileSync(requestFile, JSON.stringify(request));
      const args = [packageFile('dist/compare-side.js'), file, requestFile, summaryFile];
      return { program: process.execPath, args, env: {} };
    },
  };
}
