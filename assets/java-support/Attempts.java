package support;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Makes a task attempt's context from its settings. */
public final class Attempts {
  private Attempts() {
  }

  /** A context with these settings, whose counters and status go nowhere. */
  public static TaskAttemptContext contextOf(Configuration conf) {
    return contextOf(conf, null);
  }

  /** A context with these settings, whose counters and status are those of {@code parent}. */
  public static TaskAttemptContext contextOf(Configuration conf, TaskAttemptContext parent) {
    return new TaskAttemptContextImpl(conf, idIn(conf), reporter(parent));
  }

  static TaskAttemptID idIn(Configuration conf) {
    String name = conf.get(MRJobConfig.TASK_ATTEMPT_ID);
    return name == null ? new TaskAttemptID("", 0, TaskType.MAP, 0, 0) : TaskAttemptID.forName(name);
  }

  static StatusReporter reporter(final TaskAttemptContext parent) {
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
