import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

public class Sort extends Peer {
  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setInputFormatClass(KeyValueTextInputFormat.class);
    return finish(job);
  }
}
