// The work that a job cannot avoid, in plain Node, with the input shared evenly among threads.
// Arguments: what to do, threads, input folder, output folder.
import { createReadStream, createWriteStream, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isMainThread, Worker, workerData } from 'node:worker_threads';

const parsers: Record<string, (line: string) => number> = {
  words: (line) => line.split(/[ \t\f]+/).length,
  readings: (line) => {
    const [station, time, reading] = line.split(',');
    return station.length + Number(time) + Number(reading) || 0;
  },
};

const args = process.argv.slice(2);
const [work, threads, input, output] = args;
const share: number = isMainThread ? 0 : workerData;

if (isMainThread) {
  mkdirSync(output);
  for (let other = 1; other < Number(threads); other++) {
    new Worker(new URL(import.meta.url), { argv: args, workerData: other });
  }
}

let checksum = 0;
for (const name of readdirSync(input)) {
  const path = join(input, name);
  const size = Math.ceil(statSync(path).size / Number(threads));
  const range = createReadStream(path, { start: share * size, end: (share + 1) * size - 1 });
  if (work === 'copy') {
    await pipeline(range, createWriteStream(join(output, `${name}-${share}`)));
    continue;
  }
  const parse = parsers[work];
  // A line that a chunk's edge cuts is parsed as two, which costs the same.
  for await (const chunk of range.setEncoding('utf8')) {
    for (const line of chunk.split('\n')) checksum += parse(line);
  }
}
// Using the result keeps the compiler from dropping the work.
console.log(checksum);
