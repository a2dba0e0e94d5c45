// Runs a word count many times over, each time with faults at points that a seed chooses, and prints how each run ended.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { Configuration, IntWritable, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputCommitter,
  FileOutputFormat,
  Job,
  Mapper,
  Reducer,
  TextOutputFormat,
} from 'dualmr/mapreduce';

const SYSTEM_CALLS = ['openSync', 'readSync', 'writeFileSync', 'closeSync', 'mkdirSync', 'renameSync'];
const POINTS = ['setup', 'map', 'combine', 'reduce', 'cleanup', 'commit', 'committed', ...SYSTEM_CALLS];

function randomFrom(text) {
  let state = [...text].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (below) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return Math.floor(((Math.imul(state ^ (state >>> 13), 0x297a2d39) >>> 0) / 2 ** 32) * below);
  };
}

let fault;
let counts = {};

/** Decides what will befall one attempt, or the driver. */
function arm(name, percent, points, kinds) {
  const random = randomFrom(name);
  const point = points[random(points.length)];
  const visits = /^(map|combine|reduce)$/.test(point) ? 40 : point.endsWith('Sync') ? 4 : 1;
  fault = random(100) < percent ? { point, visit: random(visits), kind: kinds[random(kinds.length)] } : undefined;
  counts = {};
  fs.reachFaultPoint = reach;
}

function reach(point) {
  counts[point] = (counts[point] ?? 0) + 1;
  if (fault?.point !== point || counts[point] <= fault.visit) return;
  const { kind } = fault;
  fault = undefined;
  if (kind === 'die') process.kill(process.pid, 'SIGKILL');
  if (kind === 'hang') for (;;);
  throw Object.assign(new Error(`ENOSPC: injected at ${point}`), { code: 'ENOSPC' });
}

// The module is evaluated for each attempt, but the process is wrapped once.
if (!fs.reachFaultPoint) {
  fs.reachFaultPoint = () => {};
  for (const name of SYSTEM_CALLS) {
    const original = fs[name];
    fs[name] = (...parameters) => {
      fs.reachFaultPoint(name);
      return original(...parameters);
    };
  }
  syncBuiltinESMExports();
}

export class FaultyCommitter extends FileOutputCommitter {
  setupTask(context) {
    const conf = context.getConfiguration();
    const attempt = `${context.getTaskAttemptID()}`.replace(/.*_([mr]_)/, '$1');
    arm(`${conf.get('seed')} ${attempt}`, conf.getInt('percent', 0), POINTS, [
      'throw',
      'throw',
      'throw',
      'die',
      'die',
      'hang',
    ]);
    super.setupTask(context);
  }

  commitTask(context) {
    reach('commit');
    super.commitTask(context);
    reach('committed');
  }

  commitJob(context) {
    const conf = context.getConfiguration();
    arm(
      `${conf.get('seed')} driver`,
      conf.getInt('percent', 0) / 3,
      ['openSync', 'mkdirSync', 'renameSync'],
      ['throw'],
    );
    try {
      super.commitJob(context);
    } finally {
      fault = undefined;
    }
  }
}

export class FaultyOutput extends TextOutputFormat {
  getOutputCommitter(context) {
    return new FaultyCommitter(FileOutputFormat.getOutputPath(context), context);
  }
}

export class Words extends Mapper {
  setup(context) {
    reach('setup');
    const side = FileOutputFormat.getPathForWorkFile(context, 'side', '');
    const stream = side.getFileSystem(context.getConfiguration()).create(side, false);
    stream.writeBytes(`${context.getInputSplit().getStart()}`);
    stream.close();
  }

  map(_offset, line, context) {
    reach('map');
    context.getCounter('Test', 'lines').increment(1);
    for (const word of `${line}`.split(' ')) context.write(new Text(word), new IntWritable(1));
  }

  cleanup() {
    reach('cleanup');
  }
}

export class Sum extends Reducer {
  reduce(word, counts, context) {
    reach(context.getTaskAttemptID().getTaskID().isMap() ? 'combine' : 'reduce');
    context.write(word, new IntWritable([...counts].reduce((sum, count) => sum + count.get(), 0)));
  }
}

export async function main([folder, runs]) {
  for (let seed = 0; seed <= Number(runs); seed++) {
    const conf = new Configuration();
    conf.setInt('seed', seed);
    conf.setInt('percent', seed === 0 ? 0 : 45);
    const job = Job.getInstance(conf);
    job.setMapperClass(Words);
    job.setCombinerClass(Sum);
    job.setReducerClass(Sum);
    job.setOutputFormatClass(FaultyOutput);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(IntWritable);
    FileInputFormat.addInputPath(job, new Path(folder, 'in'));
    FileOutputFormat.setOutputPath(job, new Path(join(folder, `runs/${seed}`)));
    const failures = [];
    job.events().subscribe((event) => event.failure && failures.push(event.failure.message));
    const succeeded = await job.waitForCompletion();
    console.log(JSON.stringify({ seed, succeeded, failures, counters: `${job.getCounters()}` }));
  }
}
