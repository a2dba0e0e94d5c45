import { defines, type Properties } from '../scripts/hadoop/index.js';
import { DUALMR, propertiesOf } from './dualmr.js';
import { hadoopJvm, hadoopTuning } from './peers.js';
import type { Program, Setting } from './program.js';
import { fromRoot } from './standalone.js';

/** A Streaming job of two awk scripts of `jobs/`. */
export function awkStreaming(mapper: string, reducer: string, ...options: string[]): Program[] {
  const files = [mapper, reducer].map((script) => fromRoot(`bench/jobs/${script}`)).join(',');
  return streaming('-files', files, '-mapper', `awk -f ${mapper}`, '-reducer', `awk -f ${reducer}`, ...options);
}

/** One Streaming command line, on dualmr and on Hadoop. */
export function streaming(...options: string[]): Program[] {
  const args = ({ inputs, output }: Setting, properties: Properties): string[] => [
    ...defines(properties),
    ...options,
    ...inputs.flatMap((input) => ['-input', input]),
    ...['-output', output],
  ];
  return [
    {
      engine: 'dualmr',
      label: 'streaming',
      command: async (setting) => ({ argv: [...DUALMR, 'streaming', ...args(setting, propertiesOf(setting))] }),
    },
    {
      engine: 'hadoop',
      label: 'Hadoop',
      command: async (setting) => ({
        argv: [
          ...(await hadoopJvm(setting)),
          'org.apache.hadoop.streaming.HadoopStreaming',
          ...args(setting, { ...hadoopTuning(setting), ...setting.properties }),
        ],
      }),
    },
  ];
}
