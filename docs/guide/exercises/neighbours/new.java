import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Convoys {
  public static class Convoy extends Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text hour, Iterable<Text> ships, Context context)
        throws IOException, InterruptedException {
      String first = hour.toString();
      List<String> convoy = new ArrayList<>();
      for (Text ship : ships) {
        convoy.add(ship.toString());
      }
      context.write(new Text(first), new Text(String.join(" ", convoy)));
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
    Job job = Job.getInstance();
    job.setJarByClass(Convoys.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setGroupingComparatorClass(Near.class);
    job.setReducerClass(Convoy.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
