import { delimiter, join } from 'node:path';
import type { Configuration } from '../../../conf/index.js';
import { isSecret } from '../../../conf/secrets.js';
import { IllegalArgumentException, IOException } from '../../../java-base/errors.js';
import { isExecutable } from '../../../util/files.node.js';

const MAX_REPORT_LINES = 12;

/** The command line that starts Spark with the job's `spark.*` properties, up to the name of the script. */
export function sparkSubmit(conf: Configuration): string[] {
  if (conf.getTrimmed('spark.submit.deployMode', 'client') !== 'client') {
    throw new IllegalArgumentException(
      "The job's driver is this process, so spark.submit.deployMode must be client. Run dualmr on a machine of the cluster.",
    );
  }
  const settings = sparkSettings(conf).flatMap(([name, value]) =>
    isSecret(name) ? [] : ['--conf', `${name}=${value}`],
  );
  return [findProgram(), '--deploy-mode', 'client', ...settings];
}

/** The `spark.*` properties that the command line leaves out, since every user of the machine can read that. */
export function sparkSecrets(conf: Configuration): Record<string, string> {
  return Object.fromEntries(sparkSettings(conf).filter(([name]) => isSecret(name)));
}

function sparkSettings(conf: Configuration): [name: string, value: string][] {
  return Array.from(conf.getPropsWithPrefix('spark.'), ([name, value]) => [`spark.${name}`, value]);
}

function findProgram(): string {
  const { SPARK_HOME, PATH = '' } = process.env;
  const folders = SPARK_HOME ? [join(SPARK_HOME, 'bin')] : PATH.split(delimiter);
  const program = folders.map((folder) => join(folder, 'spark-submit')).find(isExecutable);
  if (program) return program;
  throw new IOException(
    `The spark engine needs spark-submit, which is not ${SPARK_HOME ? `in ${folders[0]}` : 'on the PATH'}. ` +
      "Install the cluster's version of Spark (pip install pyspark==VERSION will do), or set SPARK_HOME to its folder.",
  );
}

/** What says why Spark failed, without its routine lines and the stack frames of Java and Python. */
export function gistOf(report: string): string {
  const lines = report
    .split('\n')
    .filter((line) => /^\S/.test(line) && !/ INFO |^Traceback|^Driver stacktrace/.test(line));
  return [...new Set(lines)].slice(-MAX_REPORT_LINES).join('\n');
}
