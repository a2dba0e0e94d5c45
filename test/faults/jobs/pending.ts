// A job whose mapper holds its lines back in the way that the property `holder` names.
import { spawn } from 'node:child_process';
import { appendFileSync, createReadStream, createWriteStream, openSync } from 'node:fs';
import { createServer } from 'node:http';
import { Readable, Transform } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { Path, Text } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job, Mapper } from 'dualmr/mapreduce';

const save = (line) => appendFileSync('side', `${line}\n`);

function batched(schedule, take) {
  const batch = [];
  schedule(() => batch.splice(0).forEach(take));
  return (line) => batch.push(line);
}

function packed() {
  const gzip = createGzip();
  gzip.pipe(createWriteStream('side.gz'));
  return gzip;
}

const writerOf = (stream) => (line) => stream.write(`${line}\n`);

/** Each gets the function that writes a record, and gives the one that takes a line. */
const HOLDERS = {
  interval: (emit) => batched((flush) => setInterval(flush, 60_000), emit),
  intervalToFile: () => batched((flush) => setInterval(flush, 60_000), save),
  looseTimer: () => batched((flush) => setTimeout(flush, 500).unref(), save),
  exitListener: () => batched((flush) => process.on('exit', flush), save),
  gzip: () => writerOf(packed()),
  source() {
    const source = new Readable({ read() {} });
    source.pipe(packed());
    return (line) => source.push(`${line}\n`);
  },
  transform: (emit) =>
    writerOf(new Transform({ transform: (_chunk, _encoding, done) => done(), flush: () => emit('held') })),
  program: () => writerOf(spawn('sort', { stdio: ['pipe', openSync('side', 'w'), 'ignore'] }).stdin),
  request: (emit, conf) => (line) => void fetch(conf.get('url')).then(() => emit(line)),
  halfRead(emit) {
    createReadStream('large.gz').pipe(createGunzip());
    return emit;
  },
};

export class Holding extends Mapper {
  setup(context) {
    const conf = context.getConfiguration();
    this.take = HOLDERS[conf.get('holder')]((line) => context.write(new Text(line), null), conf);
  }

  map(_key, line) {
    this.take(`${line}`);
  }
}

export async function main() {
  const server = createServer((_request, response) => setTimeout(() => response.end(), 1500).unref());
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening).unref());
  const job = Job.getInstance();
  job.getConfiguration().set('url', `http://127.0.0.1:${server.address().port}`);
  job.getConfiguration().setInt('mapreduce.map.maxattempts', 1);
  job.setMapperClass(Holding);
  job.setNumReduceTasks(0);
  FileInputFormat.addInputPath(job, new Path('in'));
  FileOutputFormat.setOutputPath(job, new Path('out'));
  return job.waitForCompletion();
}
