package support;

import java.io.IOException;
import java.util.List;

import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Ported code may call a protected method, so this needs no reflection. It does not look into MultipleInputs. */
public class SplitCount<K, V> extends InputFormatWrapper<K, V> {
  public static Job keep(Job job) throws IOException {
    return wrap(job, SplitCount.class);
  }

  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException {
    return splits(wrapped(context), context, context.getConfiguration().getInt("mapreduce.job.maps", 1));
  }

  public static List<InputSplit> splits(InputFormat<?, ?> format, JobContext context, int count)
      throws IOException, InterruptedException {
    return format.getSplits(aiming(format, context, count));
  }

  public static JobContext aiming(InputFormat<?, ?> format, JobContext context, int count) throws IOException {
    Job job = Job.getInstance(context.getConfiguration());
    job.getConfiguration().setInt("mapreduce.job.maps", count);
    if (format instanceof FileInputFormat && !(format instanceof CombineFileInputFormat)) {
      long total = 0;
      for (FileStatus file : ((FileInputFormat<?, ?>) format).listStatus(context)) {
        total += file.getLen();
      }
      FileInputFormat.setMaxInputSplitSize(job, Math.max(1, total / Math.max(1, count)));
    }
    return job;
  }
}
