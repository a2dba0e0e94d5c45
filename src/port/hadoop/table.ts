import type { ClassTable, Row } from '../../java-source/tables.js';

/** Describes a class of `org.apache.hadoop`, whose header leaves that prefix out. */
export type Describe = (header: string, rows?: readonly Row[], more?: Partial<ClassTable>) => ClassTable;

/** The way to describe the Hadoop classes that one of dualmr's entry points holds. */
export function classesOf(module: string): Describe {
  return (header, rows = [], more = {}) => ({
    java: header.replace(/^\w+ /, '$&org.apache.hadoop.'),
    module,
    rows,
    ...more,
  });
}

/** For a class nested in another, which TypeScript has as a static member. `type` is that of its instances. */
export function nested(path: string, type = `InstanceType<typeof @${path}>`): Partial<ClassTable> {
  return { value: `@${path}`, type };
}

/** For an interface that has nothing to it in TypeScript. */
export const MARKER: Partial<ClassTable> = { type: 'unknown' };
