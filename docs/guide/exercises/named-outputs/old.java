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
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleOutputs;

public class ByPort {
  public static class Route
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    private MultipleOutputs outputs;

    @Override
    public void configure(JobConf job) {
      outputs = new MultipleOutputs(job);
    }

    @Override
    public void reduce(Text port, Iterator<Text> depths,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      while (depths.hasNext()) {
        Text depth = depths.next();
        outputs.getCollector("port", port.toString(), reporter)
            .collect(port, depth);
      }
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(ByPort.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setReducerClass(Route.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    MultipleOutputs.addMultiNamedOutput(
        conf, "port", TextOutputFormat.class, Text.class, Text.class);
    JobClient.runJob(conf);
  }
}
