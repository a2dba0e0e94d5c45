import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, javaCommand } from '../jvm/java.js';
import { compileHarness, localRunnerProperties, type Properties, writeSiteFile } from '../jvm/local-runner.js';
import { type ProgramOptions, prepareProgram } from '../jvm/program.js';
import { INPUT_PROPERTIES, type Request } from './protocol.js';
import type { Side } from './sides.js';
import type { Workspace } from './workspace.js';

/** What a cluster's site files may say that cannot work on one machine. */
const OFF_THE_CLUSTER: Properties = {
  'hadoop.security.authentication': 'simple',
  'mapreduce.application.framework.path': '',
  'mapreduce.job.end-notification.url': '',
  'mapreduce.job.sharedcache.mode': 'disabled',
  'fs.file.impl': 'dualmr.SortedFileSystem',
};

/** The classes of `assets/jvm` that give values dualmr's order. */
const FIXED_ORDER: Properties = {
  'map.sort.class': 'dualmr.EmitOrderSorter',
  'mapreduce.job.map.output.collector.class': 'dualmr.UnmergedCollector',
  'mapreduce.job.reduce.shuffle.consumer.plugin.class': 'dualmr.OrderedShuffle',
  'mapreduce.job.encrypted-intermediate-data': false,
};

export function isJava(path: string): boolean {
  return /\.(java|jar)$/i.test(path) || (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

/** A side that runs on real Hadoop's local runner. */
export async function javaSide(path: string, options: ProgramOptions, workspace: Workspace): Promise<Side> {
  const { main, classpath, hadoop } = await prepareProgram(path, options, workspace.newFolder());
  const harness = await compileHarness(hadoop);
  return {
    label: path,
    commandFor(request: Request, summaryFile: string, folder: string): Command {
      writeSiteFile(join(folder, 'dualmr-site.xml'), propertiesOf(request, folder), true);
      const flags = ['-XX:-UsePerfData', '-XX:+UseSerialGC'];
      return javaCommand('dualmr.Main', [summaryFile, main, ...request.args], [folder, harness, ...classpath], flags);
    },
  };
}

function propertiesOf({ settings, shaking }: Request, scratch: string): Properties {
  const scopes = Object.entries({ all: { ...FIXED_ORDER, ...shaking.all }, ...shaking.byJob });
  const forced = scopes.flatMap(([scope, properties]) =>
    Object.entries(properties).map(([name, value]) => [`dualmr.forced.${scope}.${name}`, value]),
  );
  return {
    ...OFF_THE_CLUSTER,
    ...localRunnerProperties(scratch),
    ...Object.fromEntries(settings.map(([name, { value }]) => [name, value])),
    ...Object.fromEntries(forced),
    'dualmr.input.properties': INPUT_PROPERTIES.join(),
  };
}
