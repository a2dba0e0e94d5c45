import type { PlainBlock } from '../../../codecs/codec.js';
import type { FileSplit } from '../../model/split.js';

/**
 * Where a split of a file that is compressed block by block ends. It has the blocks that start in it. As in Hadoop,
 * their plain bytes are numbered from the split's own start.
 */
export class SplitBlocks {
  /** The position after its last plain byte, once the next block has been reached. */
  end: number = Number.POSITIVE_INFINITY;

  constructor(private readonly split: FileSplit) {}

  /** The plain bytes of the split's blocks and those after them, in which its last record may end. */
  *follow(blocks: Iterable<PlainBlock>): Generator<Uint8Array, void> {
    let position = this.split.getStart();
    const fileEnd = position + this.split.getLength();
    for (const { offset, plain } of blocks) {
      if (offset >= fileEnd) this.end = Math.min(this.end, position);
      position += plain.length;
      yield plain;
    }
  }
}
