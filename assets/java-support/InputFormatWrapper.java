package support;

import java.io.IOException;
import java.util.List;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** An input format that stands in front of the one that a job had chosen, and passes everything on to it. */
public abstract class InputFormatWrapper<K, V> extends InputFormat<K, V> {
  /** A copy of a job with a wrapper around its input format. */
  protected static Job wrap(Job original, Class<? extends InputFormat> wrapper) throws IOException {
    Job job = Job.getInstance(original.getConfiguration());
    Configuration conf = job.getConfiguration();
    String standard = TextInputFormat.class.getName();
    conf.set(wrapper.getName(), conf.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, standard));
    job.setInputFormatClass(wrapper);
    return job;
  }

  @SuppressWarnings("unchecked")
  protected final InputFormat<K, V> wrapped(JobContext context) {
    Configuration conf = context.getConfiguration();
    return (InputFormat<K, V>) ReflectionUtils.newInstance(conf.getClass(getClass().getName(), null), conf);
  }

  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException {
    return wrapped(context).getSplits(context);
  }

  @Override
  public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    return wrapped(context).createRecordReader(split, context);
  }
}
