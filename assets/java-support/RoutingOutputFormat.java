package support;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Sends each record to a file whose name a subclass chooses. A file that gets no record is not created. */
public abstract class RoutingOutputFormat<K, V> extends FileOutputFormat<K, V> {
  /** Opens the file of this name. */
  protected abstract RecordWriter<K, V> getBaseRecordWriter(TaskAttemptContext context, String name)
      throws IOException, InterruptedException;

  /** The task's default name, from {@code part-00000}. */
  protected String generateLeafFileName(String name) {
    return name;
  }

  /** A record's file, within the output folder. */
  protected String generateFileNameForKeyValue(K key, V value, String name) {
    return name;
  }

  /** The key to write. */
  protected K generateActualKey(K key, V value) {
    return key;
  }

  /** The value to write. */
  protected V generateActualValue(K key, V value) {
    return value;
  }

  /** In a map task, mapred.outputformat.numOfTrailingLegs takes the name from the end of the input file's path. */
  protected String getInputFileBasedOutputFileName(Configuration conf, String name) {
    int legs = conf.getInt("mapred.outputformat.numOfTrailingLegs", 0);
    String input = legs > 0 ? conf.get(MRJobConfig.MAP_INPUT_FILE) : null;
    if (input == null) {
      return name;
    }
    String tail = "";
    for (Path path = new Path(input); legs-- > 0 && !path.isRoot(); path = path.getParent()) {
      tail = "/" + path.getName() + tail;
    }
    return tail.substring(1);
  }

  @Override
  public RecordWriter<K, V> getRecordWriter(final TaskAttemptContext context) throws IOException, InterruptedException {
    final String leaf = generateLeafFileName(TaskFiles.name(context));
    final Map<String, RecordWriter<K, V>> files = new TreeMap<String, RecordWriter<K, V>>();
    return new RecordWriter<K, V>() {
      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        String chosen = generateFileNameForKeyValue(key, value, leaf);
        String name = getInputFileBasedOutputFileName(context.getConfiguration(), chosen);
        if (!files.containsKey(name)) {
          files.put(name, getBaseRecordWriter(context, name));
        }
        files.get(name).write(generateActualKey(key, value), generateActualValue(key, value));
      }

      @Override
      public void close(TaskAttemptContext closing) throws IOException, InterruptedException {
        for (RecordWriter<K, V> file : files.values()) {
          file.close(closing);
        }
      }
    };
  }
}
