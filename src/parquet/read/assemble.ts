import { type PlainRecord, recordReader, setEntry } from '../../records/objects.js';
import type { ProjectedField } from '../projection.js';
import type { ListShape, MapShape, Shape, StructShape } from '../schema.js';
import { ColumnReader } from './column-reader.js';

type Read = () => unknown;

/** Puts records together from their columns. Any one column under a node tells whether that is null, empty or goes on. */
export class Assembler {
  /** The columns that the records need. */
  readonly columns: ColumnReader[] = [];
  readonly read: Read;

  /** @param hasUnions Whether groups of `member0`, `member1`, … stand for Avro's unions. */
  constructor(
    root: Shape,
    private readonly bytesAsText: boolean,
    private readonly hasUnions: boolean,
  ) {
    this.read = this.record(root as StructShape);
  }

  private reader(shape: Shape): Read {
    if (shape.kind === 'value') {
      const column = new ColumnReader(shape.column, this.bytesAsText);
      this.columns.push(column);
      return () => column.next();
    }
    const from = this.columns.length;
    const read = shape.kind === 'record' ? this.nested(shape) : this.collection(shape);
    return shape.isOptional ? unless(this.columns.slice(from), shape.level, () => null, read) : read;
  }

  private nested(shape: StructShape): Read {
    const read = this.record(shape);
    const isUnion =
      this.hasUnions &&
      shape.node.children.length > 1 &&
      shape.node.children.every(
        ({ element }, i) => element.name === `member${i}` && element.repetition_type === 'OPTIONAL',
      );
    return isUnion ? () => Object.values(read() as PlainRecord).find((member) => member !== null) ?? null : read;
  }

  private record(shape: StructShape): Read {
    const steps = (shape.fields as ProjectedField[]).map(({ name, shape: inner, fallback, isHidden }) => ({
      name: isHidden ? undefined : name,
      read: fallback ?? this.reader(inner),
    }));
    return recordReader<void>(
      steps,
      steps.flatMap(({ name }) => name ?? []),
    );
  }

  private collection(shape: ListShape | MapShape): Read {
    const from = this.columns.length;
    const key = shape.kind === 'map' ? this.reader(shape.key) : undefined;
    const item = this.reader(shape.item);
    const columns = this.columns.slice(from);
    const [first] = columns;
    const { level, repetition } = shape;
    const filled = <T>(empty: () => T, add: (collection: T) => void): Read =>
      unless(columns, level + 1, empty, () => {
        const collection = empty();
        do add(collection);
        while (first.repetition() === repetition);
        return collection;
      });
    if (!key)
      return filled(
        (): unknown[] => [],
        (items) => items.push(item()),
      );
    if ((shape as MapShape).key.kind === 'value' && first.meaning.kind === 'text')
      return filled(
        (): PlainRecord => ({}),
        (map) => setEntry(map, key() as string, item()),
      );
    return filled(
      () => new Map(),
      (map) => map.set(key(), item()),
    );
  }
}

/** Below `level`, each of the columns has one entry that says so, and the value is `absent`. */
function unless(columns: ColumnReader[], level: number, absent: Read, read: Read): Read {
  const [first] = columns;
  return () => {
    if (first.definition() >= level) return read();
    for (const column of columns) column.next();
    return absent();
  };
}
