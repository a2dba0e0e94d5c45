import { branchChooser } from '../../avro/encoder.js';
import type { UnionType } from '../../avro/schema.js';
import { asArray } from '../../records/misfit.js';
import { entriesOf, recordWriter, writeEntries, writeItems } from '../../records/objects.js';
import { columnsOf, type ListShape, type MapShape, type Shape, type StructShape } from '../schema.js';
import type { ColumnWriter } from './column-writer.js';

/** Adds a value to its columns. `repetition` is the level of the first entry in each. */
export type Shred = (value: unknown, repetition: number) => void;

/** Takes values of a shape apart. Every column gets at least one entry for each. */
export function shredderOf(shape: Shape, writers: readonly ColumnWriter[]): Shred {
  const present = presentShredder(shape, writers);
  if (!shape.isOptional) return present;
  const absent = absentShredder(shape, shape.level - 1, writers);
  return (value, repetition) =>
    value === null || value === undefined ? absent(repetition) : present(value, repetition);
}

function absentShredder(
  shape: Shape,
  definition: number,
  writers: readonly ColumnWriter[],
): (repetition: number) => void {
  const own = columnsOf(shape).map(({ index }) => writers[index]);
  return (repetition) => {
    for (const writer of own) writer.addLevels(definition, repetition);
  };
}

function presentShredder(shape: Shape, writers: readonly ColumnWriter[]): Shred {
  if (shape.kind === 'value') {
    const writer = writers[shape.column.index];
    return (value, repetition) => writer.add(value, repetition);
  }
  if (shape.kind !== 'record') return collectionShredder(shape, writers);
  const type = shape.node.avro?.type;
  if (type?.kind === 'union') return unionShredder(shape, type, writers);
  return recordWriter(
    shape.fields.map(({ name, node, shape: inner }) => ({
      name,
      write: shredderOf(inner, writers),
      fallback: node.avro?.fallback ?? (node.element.repetition_type === 'REPEATED' ? (): unknown[] => [] : undefined),
    })),
  );
}

/** An Avro union is a group with an optional member for each branch but null. */
function unionShredder({ fields }: StructShape, type: UnionType, writers: readonly ColumnWriter[]): Shred {
  const choose = branchChooser(type);
  const branches = [...type.branches.keys()].filter((index) => type.branches[index].kind !== 'null');
  const members = fields.map((field) => shredderOf(field.shape, writers));
  return (value, repetition) => {
    const chosen = choose(value);
    for (const [i, member] of members.entries()) member(branches[i] === chosen ? value : null, repetition);
  };
}

function collectionShredder(shape: ListShape | MapShape, writers: readonly ColumnWriter[]): Shred {
  const empty = absentShredder(shape, shape.level, writers);
  const item = shredderOf(shape.item, writers);
  const later = shape.repetition;
  if (shape.kind === 'list') {
    const each = (value: unknown, first: number, index: number): void => item(value, index === 0 ? first : later);
    return (value, repetition) => {
      const items = asArray(value);
      if (items.length === 0) empty(repetition);
      else writeItems(items, repetition, each);
    };
  }
  const key = shredderOf(shape.key, writers);
  return (value, repetition) => {
    const entries = entriesOf(value);
    if (entries.length === 0) empty(repetition);
    writeEntries(entries, (name, entry, index) => {
      key(name, index === 0 ? repetition : later);
      item(entry, index === 0 ? repetition : later);
    });
  };
}
