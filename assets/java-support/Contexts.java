package support;

import java.io.IOException;
import java.util.Iterator;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.MapContextImpl;

/** Makes contexts for code that calls a mapper or reducer itself, such as a test. */
public final class Contexts {
  private Contexts() {
  }

  /** A sink that writes to a task's output. */
  public static <K, V> RecordSink<K, V> sink(final TaskInputOutputContext<?, ?, K, V> context) {
    return new RecordSink<K, V>() {
      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        context.write(key, value);
      }
    };
  }

  /** A context for calling a mapper directly. {@code parent} may be null. */
  public static <A, B, K, V> Mapper<A, B, K, V>.Context forMapper(RecordSink<K, V> sink, TaskAttemptContext parent) {
    // A test's mock has no settings.
    boolean isReal = parent instanceof JobContextImpl || parent instanceof TaskInputOutputContext;
    Configuration conf = isReal ? parent.getConfiguration() : new Configuration();
    InputSplit split = parent instanceof MapContext ? ((MapContext<?, ?, ?, ?>) parent).getInputSplit() : null;
    MapContext<A, B, K, V> context = new MapContextImpl<A, B, K, V>(conf,
        Attempts.idIn(conf), null, writer(sink), null, Attempts.reporter(parent), split);
    return new WrappedMapper<A, B, K, V>().getMapContext(context);
  }

  /** A context for calling a reducer directly. {@code parent} may be null. */
  public static <A, B, K, V> Reducer<A, B, K, V>.Context forReducer(RecordSink<K, V> sink, TaskAttemptContext parent) {
    final TaskInputOutputContext<A, B, K, V> task = Contexts.<A, B, K, V>forMapper(sink, parent);
    return new WrappedReducer<A, B, K, V>().new Context(null) {
      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        task.write(key, value);
      }

      @Override
      public Configuration getConfiguration() {
        return task.getConfiguration();
      }

      @Override
      public TaskAttemptID getTaskAttemptID() {
        return task.getTaskAttemptID();
      }

      @Override
      public Counter getCounter(Enum name) {
        return task.getCounter(name);
      }

      @Override
      public Counter getCounter(String group, String name) {
        return task.getCounter(group, name);
      }

      @Override
      public float getProgress() {
        return task.getProgress();
      }

      @Override
      public void setStatus(String status) {
        task.setStatus(status);
      }

      @Override
      public void progress() {
        task.progress();
      }
    };
  }

  /** Values that can be read once, as a reducer's are. */
  public static <V> Iterable<V> once(final Iterator<V> values) {
    return new Iterable<V>() {
      @Override
      public Iterator<V> iterator() {
        return values;
      }
    };
  }

  private static <K, V> RecordWriter<K, V> writer(final RecordSink<K, V> sink) {
    return new RecordWriter<K, V>() {
      @Override
      public void write(K key, V value) throws IOException, InterruptedException {
        sink.write(key, value);
      }

      @Override
      public void close(TaskAttemptContext context) {
      }
    };
  }
}
