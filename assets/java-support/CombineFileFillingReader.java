package support;

import java.io.IOException;
import java.lang.reflect.Constructor;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** Reads the files of a combined split in turn, each with a reader of its own. */
public class CombineFileFillingReader<K, V> extends FillingReader<K, V> {
  private final Configuration conf;
  private final CombineFileSplit split;
  private final TaskAttemptContext context;
  private final Class<?> readerClass;
  private FillingReader<K, V> reader;
  private int index = -1;
  private long bytesDone;

  /** The class needs a constructor that takes the split, the settings, the context and the file's index. */
  public CombineFileFillingReader(Configuration conf, CombineFileSplit split, TaskAttemptContext context,
      Class<?> readerClass) throws IOException {
    this.conf = conf;
    this.split = split;
    this.context = context;
    this.readerClass = readerClass;
    openNext();
  }

  @Override
  public K createKey() {
    return reader.createKey();
  }

  @Override
  public V createValue() {
    return reader.createValue();
  }

  @Override
  public boolean next(K key, V value) throws IOException {
    while (reader != null && !reader.next(key, value)) {
      close();
      bytesDone += split.getLength(index);
      openNext();
    }
    return reader != null;
  }

  @Override
  public long getPos() {
    return bytesDone;
  }

  @Override
  public float getProgress() {
    return Math.min(1f, bytesDone / Math.max(1f, split.getLength()));
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
      reader = null;
    }
  }

  @SuppressWarnings("unchecked")
  private void openNext() throws IOException {
    if (++index == split.getNumPaths()) {
      return;
    }
    conf.set(MRJobConfig.MAP_INPUT_FILE, split.getPath(index).toString());
    conf.setLong(MRJobConfig.MAP_INPUT_START, split.getOffset(index));
    conf.setLong(MRJobConfig.MAP_INPUT_PATH, split.getLength(index));
    try {
      Constructor<?> constructor = readerClass.getDeclaredConstructor(
          CombineFileSplit.class, Configuration.class, TaskAttemptContext.class, Integer.class);
      constructor.setAccessible(true);
      reader = (FillingReader<K, V>) constructor.newInstance(split, conf, context, index);
    } catch (Exception e) {
      throw new IOException("Cannot read " + split.getPath(index), e);
    }
  }
}
