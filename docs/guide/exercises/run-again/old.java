import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;

public class Twice {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Twice.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    for (int reducers = 1; reducers <= 2; reducers++) {
      conf.setNumReduceTasks(reducers);
      FileOutputFormat.setOutputPath(
          conf, new Path(args[1], "round" + reducers));
      JobClient.runJob(conf);
    }
  }
}
