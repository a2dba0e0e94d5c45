import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Twice {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Twice.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    for (int reducers = 1; reducers <= 2; reducers++) {
      job.setNumReduceTasks(reducers);
      FileOutputFormat.setOutputPath(
          job, new Path(args[1], "round" + reducers));
      if (!job.waitForCompletion(true)) System.exit(1);
    }
  }
}
