package support;

import java.io.IOException;
import java.lang.reflect.Constructor;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Lets a job choose its committer apart from its output format. */
public class Committers<K, V> extends OutputFormatWrapper<K, V> {
  private static final String COMMITTER = "committers.class";

  /** Chooses the committer that {@link #keep} applies. */
  public static void set(Job job, Class<? extends OutputCommitter> committer) {
    job.getConfiguration().setClass(COMMITTER, committer, OutputCommitter.class);
  }

  /** A copy of a job that commits through the chosen committer, or else commits its output folder. */
  public static Job keep(Job job) throws IOException {
    return wrap(job, Committers.class);
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
    Configuration conf = context.getConfiguration();
    Class<? extends OutputCommitter> type = conf.getClass(COMMITTER, FileOutputCommitter.class, OutputCommitter.class);
    if (!FileOutputCommitter.class.isAssignableFrom(type)) {
      return ReflectionUtils.newInstance(type, conf);
    }
    try {
      Constructor<? extends OutputCommitter> constructor =
          type.getDeclaredConstructor(Path.class, TaskAttemptContext.class);
      constructor.setAccessible(true);
      return constructor.newInstance(FileOutputFormat.getOutputPath(context), context);
    } catch (Exception e) {
      throw new IOException("Cannot create " + type.getName(), e);
    }
  }
}
