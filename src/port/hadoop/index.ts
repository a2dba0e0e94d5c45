import type { ClassTable } from '../tables.js';
import { confTables } from './conf.js';
import { fsTables } from './fs.js';
import { ioTables } from './io.js';

/** The Hadoop classes that ported code may use. */
export const hadoopTables: readonly ClassTable[] = [...confTables, ...ioTables, ...fsTables];
