import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.RunningJob;
import org.apache.hadoop.mapreduce.TaskCounter;

public class FirstDepth {
  public static class First
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text port, Iterator<Text> depths,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      output.collect(port, depths.next());
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(FirstDepth.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setReducerClass(First.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    RunningJob job = JobClient.runJob(conf);
    TaskCounter used = TaskCounter.REDUCE_INPUT_RECORDS;
    System.out.println(
        job.getCounters().findCounter(used).getValue() + " used");
  }
}
