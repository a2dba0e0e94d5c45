import type { ClassTable } from '../java-source/tables.js';
import { hadoopTables } from './hadoop/index.js';
import { jdkTables } from './jdk/index.js';
import { testTables } from './junit/tables.js';
import { resourceRows } from './resources/rows.js';

/** Every library class that the porter knows. */
export const allTables: readonly ClassTable[] = [...jdkTables, ...hadoopTables, ...testTables].map(withResourceRows);

function withResourceRows(table: ClassTable): ClassTable {
  const more = resourceRows[table.java.split(/[ <]/)[1]];
  return more ? { ...table, rows: [...table.rows, ...more] } : table;
}

/** The tables as Java: each class's header, and under it the signatures of its members. */
export function catalogue(): string {
  const signatures = ({ rows }: ClassTable): string[] =>
    rows.map(
      (row) => `  ${(typeof row === 'string' ? row : row[0]).replace(/ =.*/s, '').replace(/(?<=[\w>\]])[?~*]/g, '')}`,
    );
  return allTables.flatMap((table) => [table.java, ...signatures(table)]).join('\n');
}
