import type { ClassTable } from '../tables.js';

/** The JDK classes that ported code may use. */
export const jdkTables: readonly ClassTable[] = [];
