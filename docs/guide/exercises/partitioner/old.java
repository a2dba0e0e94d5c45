import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.Partitioner;

public class Shore {
  public static class ByRange implements Partitioner<Text, Text> {
    private String edge = "";

    @Override
    public void configure(JobConf conf) {
      edge = conf.get("ports.edge");
    }

    @Override
    public int getPartition(Text port, Text depth, int reducers) {
      return port.toString().compareTo(edge) < 0 ? 0 : 1;
    }
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(Shore.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.set("ports.edge", "p");
    conf.setPartitionerClass(ByRange.class);
    conf.setNumReduceTasks(2);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(Text.class);
    JobClient.runJob(conf);
  }
}
