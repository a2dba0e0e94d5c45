import type { ClassTable } from '../../java-source/tables.js';
import { avroTables } from './avro.js';
import { confTables } from './conf.js';
import { containerTables } from './containers.js';
import { formatTables } from './formats.js';
import { fsTables } from './fs.js';
import { ioTables } from './io.js';
import { jobStatusTables } from './job-status.js';
import { joinTables } from './joins.js';
import { libraryTables } from './library.js';
import { mapFileTables } from './map-files.js';
import { mapredTables } from './mapred.js';
import { mapreduceTables } from './mapreduce.js';
import { moreFormatTables } from './more-formats.js';
import { moreWritableTables } from './more-writables.js';
import { sharedTables } from './shared.js';

/** The Hadoop classes that ported code may use. */
export const hadoopTables: readonly ClassTable[] = [
  ...confTables,
  ...ioTables,
  ...fsTables,
  ...sharedTables,
  ...mapredTables,
  ...mapreduceTables,
  ...formatTables,
  ...moreFormatTables,
  ...containerTables,
  ...libraryTables,
  ...moreWritableTables,
  ...mapFileTables,
  ...jobStatusTables,
  ...joinTables,
  ...avroTables,
];
