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

public class Count {
  public static class Readings
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text port, Iterator<Text> depths,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      int count = 0;
      for (; depths.hasNext(); depths.next()) count++;
      output.collect(port, new Text("readings: " + count));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Count.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setReducerClass(Readings.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
