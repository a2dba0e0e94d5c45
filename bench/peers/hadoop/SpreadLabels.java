import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

public class SpreadLabels extends Peer {
  private static final int ROUNDS = 20;

  public static class Offers extends Mapper<Text, Text, Text, Text> {
    protected void map(Text node, Text state, Context context) throws IOException, InterruptedException {
      String[] fields = state.toString().split(" ");
      context.write(node, state);
      for (String link : fields[1].split(",")) context.write(new Text(link), new Text(fields[0]));
    }
  }

  public static class Lowest extends Reducer<Text, Text, Text, Text> {
    protected void reduce(Text node, Iterable<Text> messages, Context context) throws IOException, InterruptedException {
      int lowest = Integer.MAX_VALUE;
      String links = "";
      for (Text message : messages) {
        String[] fields = message.toString().split(" ");
        lowest = Math.min(lowest, Integer.parseInt(fields[0]));
        if (fields.length > 1) links = fields[1];
      }
      context.write(node, new Text(lowest + " " + links));
    }
  }

  public int run(String[] args) throws Exception {
    String from = args[0];
    for (int round = 1; round <= ROUNDS; round++) {
      String to = round == ROUNDS ? args[1] : args[1] + "-" + round;
      Job job = job(from, to);
      job.setInputFormatClass(KeyValueTextInputFormat.class);
      job.setMapperClass(Offers.class);
      job.setReducerClass(Lowest.class);
      if (finish(job) != 0) return 1;
      from = to;
    }
    return 0;
  }
}
