import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;

public class SequenceSort extends Peer {
  public int run(String[] args) throws Exception {
    Job convert = job(args[0], args[1] + "-sequence");
    convert.setInputFormatClass(KeyValueTextInputFormat.class);
    convert.setOutputFormatClass(SequenceFileOutputFormat.class);
    convert.setNumReduceTasks(0);
    if (finish(convert) != 0) return 1;

    Job sort = job(args[1] + "-sequence", args[1]);
    sort.setInputFormatClass(SequenceFileInputFormat.class);
    return finish(sort);
  }
}
