package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** An output format that stands in front of the one that a job had chosen, and passes everything on to it. */
public abstract class OutputFormatWrapper<K, V> extends OutputFormat<K, V> {
  private OutputFormat<K, V> wrapped;

  /** A copy of a job with a wrapper around its output format. */
  protected static Job wrap(Job original, Class<? extends OutputFormat> wrapper) throws IOException {
    Job job = Job.getInstance(original.getConfiguration());
    Configuration conf = job.getConfiguration();
    conf.set(wrapper.getName(), conf.get(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, TextOutputFormat.class.getName()));
    job.setOutputFormatClass(wrapper);
    return job;
  }

  @SuppressWarnings("unchecked")
  protected final synchronized OutputFormat<K, V> wrapped(JobContext context) {
    if (wrapped == null) {
      Configuration conf = context.getConfiguration();
      wrapped = (OutputFormat<K, V>) ReflectionUtils.newInstance(conf.getClass(getClass().getName(), null), conf);
    }
    return wrapped;
  }

  @Override
  public RecordWriter<K, V> getRecordWriter(TaskAttemptContext context) throws IOException, InterruptedException {
    return wrapped(context).getRecordWriter(context);
  }

  @Override
  public void checkOutputSpecs(JobContext context) throws IOException, InterruptedException {
    wrapped(context).checkOutputSpecs(context);
  }

  @Override
  public OutputCommitter getOutputCommitter(TaskAttemptContext context) throws IOException, InterruptedException {
    return wrapped(context).getOutputCommitter(context);
  }
}
