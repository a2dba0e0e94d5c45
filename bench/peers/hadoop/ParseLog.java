import java.io.IOException;
import java.util.regex.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

public class ParseLog extends Peer {
  private static final Pattern ENTRY = Pattern.compile("^(\\S+) \\S+ \\S+ \\[([^\\]]+)\\] \"(\\S+) (\\S+) [^\"]*\" (\\d+) (\\d+)$");

  public static class Entries extends Mapper<LongWritable, Text, Text, Text> {
    private final Text host = new Text(), details = new Text();

    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      Matcher entry = ENTRY.matcher(line.toString());
      if (!entry.matches() || entry.group(5).equals("404")) {
        context.getCounter("Log", "Dropped").increment(1);
        return;
      }
      host.set(entry.group(1));
      details.set(entry.group(2) + "\t" + entry.group(3) + "\t" + entry.group(4) + "\t" + entry.group(6));
      context.write(host, details);
    }
  }

  public int run(String[] args) throws Exception {
    Job job = job(args[0], args[1]);
    job.setMapperClass(Entries.class);
    job.setNumReduceTasks(0);
    return finish(job);
  }
}
