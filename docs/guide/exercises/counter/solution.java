import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class FirstDepth {
  public static class First extends Reducer<Text, Text, Text, Text> {
    @Override
    public void reduce(Text port, Iterable<Text> depths, Context context)
        throws IOException, InterruptedException {
      context.write(port, depths.iterator().next());
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(FirstDepth.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setReducerClass(First.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    if (!job.waitForCompletion(true)) System.exit(1);
    TaskCounter used = TaskCounter.REDUCE_INPUT_GROUPS;
    System.out.println(
        job.getCounters().findCounter(used).getValue() + " used");
  }
}
