import { basename } from 'node:path';
import { Command } from 'commander';
import { Configuration } from '../../conf/index.js';
import { submittedJobs } from '../../runtime/driver/job-run.js';
import { withMrjobFolder } from '../../shell/mrjob-folder.js';
import { logAsHadoop } from '../hadoop-log.js';
import { define as defineStreaming } from './streaming.js';

export function define(command: Command): void {
  command
    .description(
      "Runs Streaming as hadoop jar does, with Hadoop's log lines, for scripts and tools such as mrjob. " +
        'The jar is never opened, and need not exist.',
    )
    .argument('<jar>', 'any file name with "streaming" in it')
    .argument('[options...]', 'the options of dualmr streaming')
    .passThroughOptions()
    .addHelpText('after', '\nExample:\n  dualmr jar hadoop-streaming.jar -input books -output lines -mapper cat')
    .action(async (jar: string, options: string[]) => {
      if (!/streaming/i.test(basename(jar))) {
        command.error(
          `error: ${jar} is not Hadoop's Streaming jar, and dualmr runs no Java bytecode. dualmr port translates a job's sources.`,
        );
      }
      const streaming = new Command('dualmr streaming').copyInheritedSettings(command);
      defineStreaming(streaming);
      submittedJobs.subscribe(logAsHadoop);
      const conf = new Configuration();
      const args = options.map((option) => withMrjobFolder(option, conf));
      await streaming.parseAsync(['--quiet', ...args], { from: 'user' });
      if (process.exitCode) console.error('Streaming Command Failed!');
    });
}
