import { compareBytes, copyBytes, NO_BYTES, withWords } from '../../../io/bytes/bytes.js';
import { BlockBuilder, fieldEnd } from '../blocks.js';
import type { KeyOrder } from '../key-order.js';
import { countingSort } from './counting-sort.js';
import { KeySorter } from './key-sorter.js';
import type { KeyList } from './key-table.js';
import { FETCH_AHEAD, fetchRanges } from './prefetch.js';
import type { SortBuffer } from './sort-buffer.js';

/** Keys with their values, in sorted order. Item `n` has the values `values[valuesAt[n], valuesAt[n + 1])`. */
interface SortedItems {
  ids: Int32Array;
  /** Where each partition starts in `ids`. */
  partitionAt: Int32Array;
  /** The group whose key an item has. Without it, the items are the groups. */
  groupOf?: Int32Array;
  values: Uint8Array;
  valuesAt: Int32Array;
}

/** Reads a {@link SortBuffer} out in sorted order, as blocks. */
export class BufferSorter {
  /** Whether the last keys were, in every partition, in the order that was guessed for them. */
  guessHeld = false;
  private sorter = new KeySorter(0);
  private readonly builder = new BlockBuilder();
  private ids = new Int32Array(0);
  private valuesAt = new Int32Array(0);
  private clustered = NO_BYTES;

  constructor(readonly buffer: SortBuffer) {}

  /** Each partition that has records, with a source of its blocks. A block is good until the next is asked for. */
  *sort(order: KeyOrder, partitions: number): Generator<[partition: number, blocks: () => Uint8Array | undefined]> {
    const room = this.buffer.partitionOf.length;
    if (this.ids.length < room) {
      this.sorter = new KeySorter(room);
      this.ids = new Int32Array(room);
      this.valuesAt = new Int32Array(room + 2);
    }
    const items = this.sortItems(order, partitions);
    for (let partition = 0; partition < partitions; partition++) {
      const [from, to] = [items.partitionAt[partition], items.partitionAt[partition + 1]];
      if (from < to) yield [partition, this.blocksOf(items, from, to)];
    }
  }

  private sortItems(order: KeyOrder, partitions: number): SortedItems {
    const { buffer, ids } = this;
    const partitionAt = countingSort(ids, buffer.groups, partitions, buffer.partitionOf);
    const repeats = buffer.records > buffer.groups || buffer.counted > 0;
    // Groups that a comparator finds equal share a rank. Their records interleave only if their bytes differ.
    const rankOf = repeats && !order.radix ? new Int32Array(buffer.groups) : undefined;
    const keys = { bytes: buffer.keys.bytes, at: buffer.keys.at };
    const rankAt = new Int32Array(partitions + 1);
    let ranks = 0;
    let tiesDiffer = false;
    this.guessHeld = true;
    for (let partition = 0; partition < partitions; partition++) {
      const [from, to] = [partitionAt[partition], partitionAt[partition + 1]];
      const isTied = this.sorter.sort(order, keys, ids, from, to);
      this.guessHeld &&= from === to || this.sorter.guessHeld;
      for (let i = from; rankOf && i < to; i++) {
        if (i === from || !isTied(i)) ranks++;
        else tiesDiffer ||= !sameKeys(keys, ids[i - 1], ids[i]);
        rankOf[ids[i]] = ranks - 1;
      }
      rankAt[partition + 1] = ranks;
    }
    if (rankOf && tiesDiffer) return this.recordsByRank(rankOf, rankAt);
    return {
      ids,
      partitionAt,
      values: repeats ? this.cluster() : this.locateValues(this.valuesAt),
      valuesAt: this.valuesAt,
    };
  }

  /** Makes each record an item, so that those of keys which are equal but differ in bytes stay in the order emitted. */
  private recordsByRank(rankOf: Int32Array, rankAt: Int32Array): SortedItems {
    const { records, groupOf } = this.buffer;
    const ids = new Int32Array(records);
    const rankOfRecord = groupOf.subarray(0, records).map((group) => rankOf[group]);
    const starts = countingSort(ids, records, rankAt[rankAt.length - 1], rankOfRecord);
    const valuesAt = new Int32Array(records + 1);
    return {
      ids,
      partitionAt: rankAt.map((rank) => starts[rank]),
      groupOf,
      values: this.locateValues(valuesAt),
      valuesAt,
    };
  }

  /** Finds each record's value where it lies. */
  private locateValues(valuesAt: Int32Array): Uint8Array {
    const { records, values } = this.buffer;
    valuesAt[0] = 0;
    for (let record = 0; record < records; record++) valuesAt[record + 1] = fieldEnd(values.bytes, valuesAt[record]);
    return values.bytes;
  }

  /** Moves each group's values together. It reads in order and scatters, which misses the cache less than gathering. */
  private cluster(): Uint8Array {
    const { groups, groupOf, values } = this.buffer;
    const records = this.buffer.records - this.buffer.counted;
    const { valuesAt } = this;
    const source = values.bytes;
    valuesAt.fill(0, 0, groups + 2);
    if (records === 0) return source;
    const size = fieldEnd(source, 0);
    if (
      values.position === records * size &&
      compareBytes(source, 0, values.position - size, source, size, values.position - size) === 0
    ) {
      // Every value is the same, so any stretch of them serves any group.
      for (let record = 0; record < records; record++) valuesAt[groupOf[record] + 1] += size;
      for (let group = 1; group <= groups; group++) valuesAt[group] += valuesAt[group - 1];
      return source;
    }
    if (this.clustered.length < values.position) this.clustered = withWords(new Uint8Array(values.bytes.length));
    const clustered = this.clustered;
    for (let record = 0, at = 0; record < records; record++) {
      const end = fieldEnd(source, at);
      valuesAt[groupOf[record] + 2] += end - at;
      at = end;
    }
    for (let group = 2; group < groups + 2; group++) valuesAt[group] += valuesAt[group - 1];
    for (let record = 0, at = 0; record < records; record++) {
      const end = fieldEnd(source, at);
      const next = groupOf[record] + 1;
      valuesAt[next] = copyBytes(source, at, end, clustered, valuesAt[next]);
      at = end;
    }
    return clustered;
  }

  private blocksOf(items: SortedItems, from: number, to: number): () => Uint8Array | undefined {
    const { ids, groupOf, values, valuesAt } = items;
    const builder = this.builder;
    const keyAt = this.buffer.keys.at;
    const keys = this.buffer.keys.bytes;
    const { counted, countedValue, countOf } = this.buffer;
    const hasStored = counted < this.buffer.records;
    let next = from;
    let fetchedTo = from;
    let at = valuesAt[ids[from]];
    builder.take();
    return () => {
      while (next < to && !builder.isFull) {
        if (next === fetchedTo) {
          if (!groupOf) fetchRanges(keys, keyAt, ids, next, to);
          if (hasStored) fetchRanges(values, valuesAt, ids, next, to);
          fetchedTo += FETCH_AHEAD;
        }
        const item = ids[next];
        const group = groupOf ? groupOf[item] : item;
        if (counted > 0 && countOf[group] > 0) {
          builder.add(keys, keyAt[group], keyAt[group + 1], countedValue, 0, countedValue.length, countOf[group] - 1);
          countOf[group] = 0;
        }
        if (!hasStored) next++;
        else {
          const end = valuesAt[item + 1];
          if (at < end) at = builder.add(keys, keyAt[group], keyAt[group + 1], values, at, end, 0);
          if (at === end && ++next < to) at = valuesAt[ids[next]];
        }
      }
      return builder.take();
    };
  }
}

function sameKeys({ bytes, at }: KeyList, a: number, b: number): boolean {
  return compareBytes(bytes, at[a], at[a + 1] - at[a], bytes, at[b], at[b + 1] - at[b]) === 0;
}
