import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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

public class Shares {
  public static class Share
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text port, Iterator<Text> depths,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      List<String> kept = new ArrayList<>();
      while (depths.hasNext()) kept.add(depths.next().toString());
      int total = 0;
      for (String depth : kept) total += Integer.parseInt(depth);
      for (String depth : kept) {
        output.collect(port, new Text(depth + " of " + total));
      }
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Shares.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setReducerClass(Share.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
