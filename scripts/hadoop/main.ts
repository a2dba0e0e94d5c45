import { delimiter } from 'node:path';
import { Argument, program } from 'commander';
import { hadoopClasspath, miniclusterClasspath, sparkClasspath } from './fetch.js';
import { recordJob } from './record.js';

const classpaths = { hadoop: hadoopClasspath, minicluster: miniclusterClasspath, spark: sparkClasspath };

program.name('tsx scripts/hadoop/main.ts');

program
  .command('classpath')
  .description('fetch a set of jars if it is not cached, and print its class path')
  .addArgument(new Argument('[jars]').choices(Object.keys(classpaths)).default('hadoop'))
  .action(async (jars: keyof typeof classpaths) => console.log((await classpaths[jars]()).join(delimiter)));

program
  .command('record')
  .description('run Java job folders on Hadoop, and rewrite their expected/ and counters.json')
  .argument('<folder...>')
  .option('--verbose', "print Hadoop's log")
  .action(async (folders: string[], { verbose }: { verbose?: boolean }) => {
    for (const folder of folders) {
      try {
        const { stdout, stderr } = await recordJob(folder);
        if (verbose) console.error(stderr + stdout);
        console.log(`${folder}: recorded`);
      } catch (error) {
        console.error(`${folder}: ${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
  });

await program.parseAsync();
