import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RunningJob;

public class Forgetful {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Forgetful.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    conf.setNumReduceTasks(0);
    RunningJob job = new JobClient(conf).submitJob(conf);
    job.waitForCompletion();
    System.out.println("Succeeded: " + job.isSuccessful());
  }
}
