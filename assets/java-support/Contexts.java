package support;

import java.io.IOException;
import java.util.Iterator;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Makes contexts for code that runs outside a task, or that puts something between a callback and its output. */
public final class Contexts {
  private Contexts() {
  }

  /** A context with these settings, whose counters and status go nowhere. */
  public static TaskAttemptContext of(Configuration conf) {
    return of(conf, null);
  }

  /** A context with these settings, whose counters and status are those of {@code parent}. */
  public static TaskAttemptContext of(Configuration conf, TaskAttemptContext parent) {
    return new TaskAttemptContextImpl(conf, attempt(conf), reporter(parent));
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
    Configuration conf = parent == null ? new Configuration() : parent.getConfiguration();
    InputSplit split = parent instanceof MapContext ? ((MapContext<?, ?, ?, ?>) parent).getInputSplit() : null;
    MapContext<A, B, K, V> context =
        new MapContextImpl<A, B, K, V>(conf, attempt(conf), null, writer(sink), null, reporter(parent), split);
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

  private static TaskAttemptID attempt(Configuration conf) {
    String name = conf.get(MRJobConfig.TASK_ATTEMPT_ID);
    return name == null ? new TaskAttemptID("", 0, TaskType.MAP, 0, 0) : TaskAttemptID.forName(name);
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

  private static StatusReporter reporter(final TaskAttemptContext parent) {
    if (parent == null) {
      return new TaskAttemptContextImpl.DummyReporter();
    }
    return new StatusReporter() {
      @Override
      public Counter getCounter(Enum<?> name) {
        return parent.getCounter(name);
      }

      @Override
      public Counter getCounter(String group, String name) {
        return parent.getCounter(group, name);
      }

      @Override
      public void progress() {
        parent.progress();
      }

      @Override
      public float getProgress() {
        return parent.getProgress();
      }

      @Override
      public void setStatus(String status) {
        parent.setStatus(status);
      }
    };
  }
}
