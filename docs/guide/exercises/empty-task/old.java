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

public class Busiest {
  public static class Tally
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    private int ports = 0;
    private OutputCollector<Text, Text> output;

    @Override
    public void reduce(Text port, Iterator<Text> depths,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      this.output = output;
      ports++;
    }

    @Override
    public void close() throws IOException {
      if (output == null) return;
      output.collect(new Text("ports"), new Text("" + ports));
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Busiest.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setReducerClass(Tally.class);
    conf.setNumReduceTasks(3);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
