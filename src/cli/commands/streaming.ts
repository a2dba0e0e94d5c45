import '../../entries/both-apis.js';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { maskSecrets, withoutSecrets } from '../../conf/secrets.js';
import { JobClient } from '../../mapred/index.js';
import { type StreamOptions, streamJob } from '../../streaming/stream-job.js';
import { addJobOptions, addModuleOption } from '../job-options.js';

const EXAMPLE = `
Each option also has Hadoop's spelling, with one dash.

Example:
  dualmr streaming -files words.py,sum.py -mapper words.py -reducer sum.py -input books -output counts`;

/** Options of Hadoop's that change no result. */
const IGNORED = ['--background', '--libjars <list>', '--jt <tracker>', '--mapdebug <script>', '--reducedebug <script>'];

export function define(command: Command): void {
  command
    .description('Runs a job whose mapper and reducer are programs that read lines from stdin and print lines.')
    .requiredOption('--input <paths...>', 'files, folders or patterns to read')
    .requiredOption('--output <folder>', 'where to write; it must not exist')
    .option('--mapper <command>', "a command, or one of Hadoop's classes")
    .option('--combiner <command>', "a command, or one of Hadoop's classes")
    .option('--reducer <command>', "a command, one of Hadoop's classes, aggregate or NONE")
    .option('--numReduceTasks <count>', 'the number of reducers', count)
    .option('--file <files...>', 'put local files beside each task')
    .option('--cacheFile <uris...>', 'put files of any file system beside each task, each as uri#alias')
    .option('--cacheArchive <uris...>', 'unpack archives beside each task, each as uri#alias')
    .option('--inputformat <class>', 'such as KeyValueTextInputFormat; avro, parquet and csv give JSON lines')
    .option('--inputreader <class,settings>', 'such as StreamXmlRecordReader,begin=<page>,end=</page>')
    .option('--outputformat <class>', 'such as SequenceFileOutputFormat')
    .option('--partitioner <class>', 'such as org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner')
    .option('--io <framing>', 'how records look on the pipes: text (the default), keyonlytext, rawbytes or typedbytes')
    .option('--cmdenv <name=value>', "set a variable in the programs' environment", assignments)
    .option('--jobconf <name=value>', 'the same as -D', assignments)
    .option('--lazyOutput', 'create no empty part files')
    .option('--verbose', "list the job's properties")
    .addHelpText('after', EXAMPLE)
    .action(run);
  addJobOptions(command);
  addModuleOption(command);
  for (const flags of IGNORED) {
    const option = new Option(flags).hideHelp();
    command
      .addOption(option)
      .on(`option:${option.name()}`, () => console.warn(`-${option.name()} has no effect in dualmr.`));
  }
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => parseOptions(respell(command, args));
}

async function run(options: StreamOptions & { verbose?: boolean }): Promise<void> {
  const conf = streamJob(options);
  if (options.verbose)
    console.error(
      withoutSecrets(conf)
        .map(([name, value]) => maskSecrets(`${name}=${value}`))
        .sort()
        .join('\n'),
    );
  const client = new JobClient();
  if (!(await client.monitorAndPrintJob(conf, client.submitJob(conf)))) process.exitCode = 1;
}

const SYNONYMS: Record<string, string> = {
  '-help': '--help',
  '-info': '--help',
  '-dfs': '--fs',
  '-additionalconfspec': '--conf',
};

/** Gives Hadoop's options the second dash that commander needs, wherever they stand. */
function respell(command: Command, args: string[]): string[] {
  let isValue = false;
  return args.map((arg) => {
    const spelt = Object.hasOwn(SYNONYMS, arg) ? SYNONYMS[arg] : arg;
    const option = command.options.find(({ long, short }) => [long, long?.slice(1), short].includes(spelt));
    const result = isValue ? arg : (option?.long ?? spelt);
    isValue = !isValue && Boolean(option?.required);
    return result;
  });
}

function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

function assignments(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('It must be name=value.');
  return [...earlier, [text.slice(0, equals), text.slice(equals + 1)]];
}
