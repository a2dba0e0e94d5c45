import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Renamed {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Renamed.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.getConfiguration().set("mapreduce.output.basename", "tides");
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
