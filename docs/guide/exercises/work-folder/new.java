import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class SideFiles {
  public static class Where extends Reducer<LongWritable, Text, Text, Text> {
    @Override
    public void reduce(LongWritable offset, Iterable<Text> lines,
        Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      Path folder = new Path(conf.get("mapreduce.task.output.dir"));
      Path output = FileOutputFormat.getOutputPath(context);
      boolean isFinal = folder.getName().equals(output.getName());
      context.write(new Text("Side files go to"),
          new Text(isFinal ? "the final folder" : "the attempt's folder"));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(SideFiles.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setReducerClass(Where.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
