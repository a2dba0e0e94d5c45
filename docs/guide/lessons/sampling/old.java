import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.lib.InputSampler;
import org.apache.hadoop.mapred.lib.TotalOrderPartitioner;

public class TotalSort {
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(TotalSort.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(KeyValueTextInputFormat.class);
    conf.setOutputKeyClass(Text.class);
    conf.setPartitionerClass(TotalOrderPartitioner.class);
    // Sample last: it needs the format, the key class and the reducers.
    Path partitions = new Path(args[1] + ".partitions");
    TotalOrderPartitioner.setPartitionFile(conf, partitions);
    // Hadoop's sampler asks for the new API's format, even in an old job.
    JobConf sampling = new JobConf(conf);
    sampling.set("mapreduce.job.inputformat.class",
        "org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat");
    InputSampler.writePartitionFile(
        sampling, new InputSampler.SplitSampler<Text, Text>(10));
    JobClient.runJob(conf);
  }
}
