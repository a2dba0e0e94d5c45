package support;

import java.io.IOException;

import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Commits the output folder, whatever the format. The porter knows no committer of the old API, so a job has no other. */
public class Committers<K, V> extends OutputFormatWrapper<K, V> {
  public static Job keep(Job job) throws IOException {
    return wrap(job, Committers.class);
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException {
    return new FileOutputCommitter(FileOutputFormat.getOutputPath(context), context);
  }
}
