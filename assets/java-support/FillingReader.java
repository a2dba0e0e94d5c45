package support;

import java.io.IOException;

import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A RecordReader that is written as one method, {@link #next}, which fills the objects that it is given. */
public abstract class FillingReader<K, V> extends RecordReader<K, V> {
  private boolean hasObjects;
  private K currentKey;
  private V currentValue;

  public abstract K createKey();

  public abstract V createValue();

  /** Reads a record into {@code key} and {@code value}, or returns false at the end. */
  public abstract boolean next(K key, V value) throws IOException;

  public abstract long getPos() throws IOException;

  @Override
  public abstract float getProgress() throws IOException;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) {
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    if (!hasObjects) {
      currentKey = createKey();
      currentValue = createValue();
      hasObjects = true;
    }
    return next(currentKey, currentValue);
  }

  @Override
  public K getCurrentKey() {
    return currentKey;
  }

  @Override
  public V getCurrentValue() {
    return currentValue;
  }
}
