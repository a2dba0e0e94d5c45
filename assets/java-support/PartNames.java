package support;

import java.io.IOException;

import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Names a job's files part-00000, not part-r-00000 or part-m-00000, whatever its output format. */
public class PartNames<K, V> extends OutputFormatWrapper<K, V> {
  /** A copy of a job that names its files in this way. */
  public static Job keep(Job job) throws IOException {
    return wrap(job, PartNames.class);
  }

  @Override
  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
    return TaskFiles.open(wrapped(context), context, TaskFiles.name(context));
  }
}
