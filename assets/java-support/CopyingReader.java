package support;

import java.io.IOException;
import java.io.InterruptedIOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;

/** Reads another RecordReader's records into the caller's objects. */
public class CopyingReader<K, V> extends FillingReader<K, V> {
  private final RecordReader<K, V> source;
  private final Configuration sourceConf;
  private final RecordCopier<K> keyCopier;
  private final RecordCopier<V> valueCopier;
  private boolean hasPeeked;
  private boolean hasRecord;
  private Class<?> keyType;
  private Class<?> valueType;

  protected CopyingReader(RecordReader<K, V> source, InputSplit split, TaskAttemptContext context) throws IOException {
    this.source = source;
    sourceConf = context.getConfiguration();
    keyCopier = new RecordCopier<K>(sourceConf);
    valueCopier = new RecordCopier<V>(sourceConf);
    try {
      source.initialize(split, context);
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Opens a split of any format. */
  public static <K, V> FillingReader<K, V> open(InputFormat<K, V> format, InputSplit split, TaskAttemptContext context)
      throws IOException {
    try {
      return open(format.createRecordReader(split, context), split, context);
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Opens a split with a reader that has not been initialized. */
  public static <K, V> FillingReader<K, V> open(RecordReader<K, V> reader, InputSplit split, TaskAttemptContext context)
      throws IOException {
    if (reader instanceof FillingReader) {
      return (FillingReader<K, V>) reader;
    }
    return new CopyingReader<K, V>(reader, split, context);
  }

  /** Reads a map task's own input. */
  public static <K, V> FillingReader<K, V> of(final MapContext<K, V, ?, ?> task) throws IOException {
    RecordReader<K, V> reader = new RecordReader<K, V>() {
      @Override
      public void initialize(InputSplit split, TaskAttemptContext context) {
      }

      @Override
      public boolean nextKeyValue() throws IOException, InterruptedException {
        return task.nextKeyValue();
      }

      @Override
      public K getCurrentKey() throws IOException, InterruptedException {
        return task.getCurrentKey();
      }

      @Override
      public V getCurrentValue() throws IOException, InterruptedException {
        return task.getCurrentValue();
      }

      @Override
      public float getProgress() {
        return task.getProgress();
      }

      @Override
      public void close() {
      }
    };
    return new CopyingReader<K, V>(reader, task.getInputSplit(), task);
  }

  /** Only a record tells the classes, so this is null if there are none. */
  @Override
  @SuppressWarnings("unchecked")
  public K createKey() {
    learnTypes();
    return (K) create(keyType);
  }

  @Override
  @SuppressWarnings("unchecked")
  public V createValue() {
    learnTypes();
    return (V) create(valueType);
  }

  @Override
  public synchronized boolean next(K key, V value) throws IOException {
    if (!peek()) {
      return false;
    }
    hasPeeked = false;
    try {
      keyCopier.copy(source.getCurrentKey(), key);
      valueCopier.copy(source.getCurrentValue(), value);
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
    return true;
  }

  /** A RecordReader does not tell its position. */
  @Override
  public long getPos() throws IOException {
    throw new UnsupportedOperationException(source.getClass().getName() + " has no position");
  }

  @Override
  public float getProgress() throws IOException {
    try {
      return source.getProgress();
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    source.close();
  }

  /** Moves the source to the record that {@link #next} will return, and tells whether there is one. */
  protected final synchronized boolean peek() throws IOException {
    if (!hasPeeked) {
      try {
        hasRecord = source.nextKeyValue();
        hasPeeked = true;
        if (hasRecord) {
          peeked(source.getCurrentKey(), source.getCurrentValue());
        }
      } catch (InterruptedException e) {
        throw interrupted(e);
      }
    }
    return hasRecord;
  }

  /** Is told of the source's own objects for each record. */
  protected void peeked(K key, V value) {
    keyType = key == null ? null : key.getClass();
    valueType = value == null ? null : value.getClass();
  }

  private void learnTypes() {
    try {
      if (keyType == null && valueType == null) {
        peek();
      }
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private Object create(Class<?> type) {
    return type == null ? null : ReflectionUtils.newInstance(type, sourceConf);
  }

  private static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return (IOException) new InterruptedIOException("Interrupted while reading").initCause(cause);
  }
}
