// A job whose mapper writes files of its own, in the way that the property `write` names.
import { execSync } from 'node:child_process';
import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Path, Text } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job, Mapper } from 'dualmr/mapreduce';

/** Writes in two steps. The first attempt takes its second once a twin has truncated the file, if one comes. */
async function writeSide(attempt) {
  mkdirSync('out', { recursive: true });
  const file = openSync('out/side', 'w');
  if (attempt === 1) {
    appendFileSync('truncated', '');
    await sleep(60_000);
  }
  writeSync(file, 'first');
  await waitFor('truncated', attempt === 0 ? 3000 : 0);
  writeSync(file, ' second');
  closeSync(file);
}

async function waitFor(file, millis) {
  for (const end = Date.now() + millis; !existsSync(file) && Date.now() < end; ) await sleep(20);
}

const WAYS = {
  async relative(line) {
    appendFileSync('rejects', line);
    mkdirSync('made', { recursive: true });
    await writeFile(resolve('made', line), line);
    if (!existsSync(`folder-${line}`)) execSync(`mkdir folder-${line}`);
    await rename(`old-${line}`, `new-${line}`);
    return `${readFileSync('table')} ${execSync(`cp made/${line} by-program-${line}; cat made/${line} table`)}`;
  },
  early: (line, attempt) => line === 'b' && writeSide(attempt),
  /** Only after the twin has started. */
  async late(line, attempt) {
    if (line !== 'b') return;
    if (attempt === 1) appendFileSync('twin', '');
    await waitFor(attempt === 1 ? 'out/side' : 'twin', 60_000);
    await writeSide(attempt);
  },
};

export class Writing extends Mapper {
  async map(_key, line, context) {
    const way = WAYS[context.getConfiguration().get('write')];
    context.write(new Text(`${await way(`${line}`, context.getTaskAttemptID().getId())}`), null);
  }
}

export function main() {
  const job = Job.getInstance();
  job.setMapperClass(Writing);
  job.setNumReduceTasks(0);
  FileInputFormat.addInputPath(job, new Path('in'));
  FileOutputFormat.setOutputPath(job, new Path('out'));
  return job.waitForCompletion();
}
