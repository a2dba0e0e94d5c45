package dualmr;

import java.io.IOException;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.IFile;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.util.Progress;

/** Merges sorted segments. Of equal keys, that of the earlier segment comes first. */
final class StableMerge<K, V> implements RawKeyValueIterator {
  private final PriorityQueue<Cursor> waiting;
  private final DataInputBuffer value = new DataInputBuffer();
  private final Progress progress = new Progress();
  private Cursor current;

  StableMerge(List<IFile.Reader<K, V>> segments, RawComparator<?> order) throws IOException {
    waiting = new PriorityQueue<>((a, b) -> {
      int byKey = order.compare(a.key.getData(), 0, a.key.getLength(), b.key.getData(), 0, b.key.getLength());
      return byKey != 0 ? byKey : a.rank - b.rank;
    });
    for (int rank = 0; rank < segments.size(); rank++) new Cursor(segments.get(rank), rank).advance();
  }

  @Override
  public boolean next() throws IOException {
    if (current != null) current.advance();
    current = waiting.poll();
    if (current != null) current.segment.nextRawValue(value);
    return current != null;
  }

  @Override
  public DataInputBuffer getKey() {
    return current.key;
  }

  @Override
  public DataInputBuffer getValue() {
    return value;
  }

  @Override
  public Progress getProgress() {
    return progress;
  }

  @Override
  public void close() throws IOException {
    if (current != null) waiting.add(current);
    current = null;
    for (Cursor cursor : waiting) cursor.segment.close();
    waiting.clear();
  }

  private final class Cursor {
    final IFile.Reader<K, V> segment;
    final int rank;
    final DataInputBuffer key = new DataInputBuffer();

    Cursor(IFile.Reader<K, V> segment, int rank) {
      this.segment = segment;
      this.rank = rank;
    }

    void advance() throws IOException {
      if (segment.nextRawKey(key)) waiting.add(this);
      else segment.close();
    }
  }
}
