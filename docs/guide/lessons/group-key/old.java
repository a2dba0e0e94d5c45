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

public class Stations {
  public static class Readings
      extends MapReduceBase implements Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text key, Iterator<Text> readings,
        OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
      List<String> all = new ArrayList<>();
      while (readings.hasNext()) all.add(readings.next().toString());
      // The key is still the group's first.
      output.collect(key, new Text(String.join(" ", all)));
    }
  }

  // Keys sort by station and time, but group by station alone.
  public static class ByStation extends WritableComparator {
    public ByStation() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().split(" ")[0].compareTo(b.toString().split(" ")[0]);
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Stations.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setOutputValueGroupingComparator(ByStation.class);
    conf.setReducerClass(Readings.class);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
