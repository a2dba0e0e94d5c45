import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.join.*;

public class CompositeJoin extends Peer {
  public static class Joined extends Mapper<Text, TupleWritable, Writable, Writable> {
    protected void map(Text account, TupleWritable tuple, Context context) throws IOException, InterruptedException {
      context.write(tuple.get(0), tuple.get(1));
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[2]);
    // Hadoop sorts the files that a pattern matches, but not those of a local folder.
    job.getConfiguration().set(CompositeInputFormat.JOIN_EXPR,
        CompositeInputFormat.compose("inner", KeyValueTextInputFormat.class, args[0] + "/*", args[1] + "/*"));
    job.setInputFormatClass(CompositeInputFormat.class);
    job.setMapperClass(Joined.class);
    job.setNumReduceTasks(0);
    return finish(job);
  }
}
