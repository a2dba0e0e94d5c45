package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads a split of a SequenceFile into the caller's objects. */
public class SequenceFileFillingReader<K, V> extends FillingReader<K, V> {
  protected final Configuration conf;
  private final SequenceFile.Reader file;
  private final long splitStart;
  private final long splitEnd;
  private boolean isDone;

  public SequenceFileFillingReader(Configuration conf, FileSplit split) throws IOException {
    this.conf = conf;
    file = new SequenceFile.Reader(conf, SequenceFile.Reader.file(split.getPath()));
    splitStart = split.getStart();
    splitEnd = splitStart + split.getLength();
    if (file.getPosition() < splitStart) {
      file.sync(splitStart);
    }
    isDone = file.getPosition() >= splitEnd;
  }

  public Class<?> getKeyClass() {
    return file.getKeyClass();
  }

  public Class<?> getValueClass() {
    return file.getValueClass();
  }

  @Override
  @SuppressWarnings("unchecked")
  public K createKey() {
    return (K) ReflectionUtils.newInstance(getKeyClass(), conf);
  }

  @Override
  @SuppressWarnings("unchecked")
  public V createValue() {
    return (V) ReflectionUtils.newInstance(getValueClass(), conf);
  }

  /** A split owns the records up to the first sync mark at or after its end. */
  @Override
  public synchronized boolean next(K key, V value) throws IOException {
    boolean isPastEnd = file.getPosition() >= splitEnd;
    isDone = isDone || file.next(key) == null || (isPastEnd && file.syncSeen());
    if (!isDone) {
      file.getCurrentValue(value);
    }
    return !isDone;
  }

  @Override
  public synchronized long getPos() throws IOException {
    return file.getPosition();
  }

  @Override
  public float getProgress() throws IOException {
    return Math.min(1f, (getPos() - splitStart) / Math.max(1f, splitEnd - splitStart));
  }

  @Override
  public synchronized void close() throws IOException {
    file.close();
  }
}
