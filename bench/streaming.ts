import { defines, type Properties } from '../scripts/hadoop/index.js';
import { DUALMR, propertiesOf } from './dualmr.js';
import { hadoopJvm, hadoopTuning } from './peers.js';
import type { Program, Setting } from './program.js';
import { fromRoot } from './standalone.js';

/** One Streaming command line, for two awk scripts of `jobs/`, on dualmr and on Hadoop. */
export function awkStreaming(mapper: string, reducer: string): Program[] {
  const args = ({ inputs, output }: Setting, properties: Properties): string[] => [
    ...defines(properties),
    ...['-files', [mapper, reducer].map((script) => fromRoot(`bench/jobs/${script}`)).join(',')],
    ...['-mapper', `awk -f ${mapper}`, '-reducer', `awk -f ${reducer}`],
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
