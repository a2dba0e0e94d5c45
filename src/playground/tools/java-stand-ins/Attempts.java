package support;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.SettingsContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** In dualmr, a context finds its attempt's id in the settings, and its counters in the running task. */
public final class Attempts {
  public static TaskAttemptContext contextOf(Configuration conf) {
    return new SettingsContext(conf);
  }

  public static TaskAttemptContext contextOf(Configuration conf, TaskAttemptContext parent) {
    return contextOf(conf);
  }
}
