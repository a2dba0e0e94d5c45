import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.InputSampler;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;

public class TotalSort {
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(TotalSort.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setOutputKeyClass(Text.class);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    // Sample last: it needs the format, the key class and the reducers.
    Path partitions = new Path(args[1] + ".partitions");
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), partitions);
    InputSampler.writePartitionFile(
        job, new InputSampler.SplitSampler<Text, Text>(10));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
