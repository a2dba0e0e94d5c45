import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.partition.*;

public class TotalSort extends Peer {
  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    job.setPartitionerClass(TotalOrderPartitioner.class);
    TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), new Path(args[1] + "-partitions"));
    InputSampler.writePartitionFile(job, new InputSampler.SplitSampler<Text, Text>(10000, 10));
    return finish(job);
  }
}
