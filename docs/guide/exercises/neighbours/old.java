import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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

public class Convoys {
  public static class Convoy
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text hour, Iterator<Text> ships,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      String first = hour.toString();
      List<String> convoy = new ArrayList<>();
      while (ships.hasNext()) {
        Text ship = ships.next();
        convoy.add(ship.toString());
      }
      output.collect(new Text(first), new Text(String.join(" ", convoy)));
    }
  }

  // Hours that are at most one apart count as equal.
  public static class Near extends WritableComparator {
    public Near() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      int gap = Integer.parseInt(a.toString()) - Integer.parseInt(b.toString());
      return Math.abs(gap) <= 1 ? 0 : gap;
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Convoys.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setOutputValueGroupingComparator(Near.class);
    conf.setReducerClass(Convoy.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
