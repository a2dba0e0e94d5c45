import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class LongestLine {
  public static class Longest
      extends Mapper<LongWritable, Text, Text, IntWritable> {
    private int longest = 0;

    @Override
    public void map(LongWritable offset, Text line, Context context) {
      longest = Math.max(longest, line.getLength());
    }

    // The context is here even if map was never called.
    @Override
    public void cleanup(Context context)
        throws IOException, InterruptedException {
      context.write(new Text("longest"), new IntWritable(longest));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(LongestLine.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setMapperClass(Longest.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
