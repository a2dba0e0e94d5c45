import type { ClassTable } from '../../java-source/tables.js';
import { bigNumberTables } from './big-numbers.js';
import { collectionTables } from './collections.js';
import { dateTables } from './dates.js';
import { exceptionTables } from './exceptions.js';
import { functionTables } from './functions.js';
import { ioTables } from './io.js';
import { langTables } from './lang.js';
import { libraryTables } from './libraries.js';
import { mapTables } from './maps.js';
import { numberTables } from './numbers.js';
import { reflectionTables } from './reflection.js';
import { streamTables } from './streams.js';
import { stringTables } from './strings.js';
import { timeTables } from './time.js';
import { xmlTables } from './xml.js';

/** The classes of the JDK and of common libraries that ported code may use. */
export const jdkTables: readonly ClassTable[] = [
  langTables,
  reflectionTables,
  exceptionTables,
  stringTables,
  numberTables,
  bigNumberTables,
  collectionTables,
  mapTables,
  functionTables,
  streamTables,
  dateTables,
  timeTables,
  ioTables,
  xmlTables,
  libraryTables,
].flat();
