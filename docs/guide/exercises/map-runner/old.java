import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

public class FirstLines {
  public static class FirstTwo
      extends MapRunner<LongWritable, Text, LongWritable, Text> {
    @Override
    public void run(RecordReader<LongWritable, Text> input,
        OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {
      LongWritable offset = input.createKey();
      Text line = input.createValue();
      for (int i = 0; i < 2 && input.next(offset, line); i++) {
        output.collect(offset, line);
      }
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(FirstLines.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setMapRunnerClass(FirstTwo.class);
    JobClient.runJob(conf);
  }
}
