import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.InvalidJobConfException;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

public class Forgetful {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Forgetful.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    job.setNumReduceTasks(0);
    try {
      System.out.println("Succeeded: " + job.waitForCompletion(true));
    } catch (InvalidJobConfException e) {
      System.out.println("Succeeded: false");
    }
  }
}
