import { InvalidArgumentError, program } from 'commander';
import { bench } from './bench.js';
import { type Cluster, startCluster } from './cluster.js';
import { Site } from './site.js';

program.name('npm run cluster --');

program
  .command('start', { isDefault: true })
  .description('run HDFS and Spark on loopback until Ctrl-C, which also deletes their data')
  .action(() => withCluster(false, serve));

program
  .command('bench')
  .description("time word count on a new cluster beside Spark's Java RDD job, and show each process's memory")
  .option('--size <MB>', 'the size of the input', whole, 1000)
  .option('--rounds <n>', 'timed runs of each job; the median is shown', whole, 3)
  .option('--no-memory', 'leave out the runs that measure memory')
  .action((choices) => withCluster(true, (cluster) => bench(cluster, choices)));

await program.parseAsync();

async function withCluster(timed: boolean, use: (cluster: Cluster) => Promise<void>): Promise<void> {
  const site = new Site(timed);
  // The handlers stay, because npm and tsx each pass Ctrl-C on once more.
  const interrupted = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
  console.error(`Starting HDFS and Spark in ${site.folder}`);
  try {
    await Promise.race([startCluster(site).then(use), interrupted]);
  } finally {
    await site.stop();
  }
}

function serve({ hdfs, spark, env }: Cluster): Promise<never> {
  console.error(`HDFS   ${hdfs.uri}  http://${hdfs.httpAddress}\nSpark  ${spark.master}  ${spark.ui}\n`);
  console.error('In another shell:');
  for (const [name, value] of Object.entries(env)) console.log(`export ${name}='${value.replaceAll("'", "'\\''")}'`);
  console.error('dualmr run --engine spark JOB.ts "file://$PWD/input" output\n\nCtrl-C stops the cluster.');
  return new Promise(() => {});
}

function whole(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}
