package support;

import java.io.IOException;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Puts a task's input file and work folder in its configuration, for code that has only that to ask. */
public class TaskProperties<K, V> extends InputFormatWrapper<K, V> {
  /** Sets mapreduce.task.output.dir, and in a map task mapreduce.map.input.file, .start and .length. */
  public static void publish(TaskAttemptContext context) {
    publish(context, context instanceof MapContext ? ((MapContext<?, ?, ?, ?>) context).getInputSplit() : null);
  }

  public static void publish(TaskAttemptContext context, InputSplit split) {
    Configuration conf = context.getConfiguration();
    if (split instanceof FileSplit && ((FileSplit) split).getPath() != null) {
      FileSplit file = (FileSplit) split;
      conf.set(MRJobConfig.MAP_INPUT_FILE, file.getPath().toString());
      conf.setLong(MRJobConfig.MAP_INPUT_START, file.getStart());
      conf.setLong(MRJobConfig.MAP_INPUT_PATH, file.getLength());
    }
    Path workFolder = TaskFiles.workFolder(conf);
    if (workFolder != null) {
      conf.set(MRJobConfig.TASK_OUTPUT_DIR, workFolder.toString());
    }
  }

  /** A copy of a job whose map tasks publish them before any other code of the job runs. */
  public static Job keep(Job job) throws IOException {
    return wrap(job, TaskProperties.class);
  }

  @Override
  public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    publish(context, split);
    return super.createRecordReader(split, context);
  }
}
