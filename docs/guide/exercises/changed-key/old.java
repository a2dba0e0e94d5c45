import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapred.Reporter;

public class Capitals {
  public static class Shout
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text port, Iterator<Text> depths,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      port.set(port.toString().toUpperCase());
      while (depths.hasNext()) output.collect(port, depths.next());
    }
  }

  // Capitals make no difference to a group.
  public static class AnyCase extends WritableComparator {
    public AnyCase() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().compareToIgnoreCase(b.toString());
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Capitals.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setOutputValueGroupingComparator(AnyCase.class);
    conf.setReducerClass(Shout.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
