package support;

import java.io.IOException;

import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Sends each record to a text file whose name a subclass chooses. */
public class RoutingTextOutputFormat<K, V> extends RoutingOutputFormat<K, V> {
  @Override
  protected RecordWriter<K, V> getBaseRecordWriter(TaskAttemptContext context, String name)
      throws IOException, InterruptedException {
    return TaskFiles.open(new TextOutputFormat<K, V>(), context, name);
  }
}
