import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** For each word, the authors who use it and how often. */
public class InvertedIndex {
  public static class WordMapper extends Mapper<LongWritable, Text, Text, Text> {
    private static final Set<String> STOP_WORDS = new HashSet<>(Arrays.asList("the", "and", "ate", "one", "too"));
    private final Text word = new Text();
    private final Text author = new Text();

    @Override
    protected void map(LongWritable key, Text value, Context context) throws IOException, InterruptedException {
      String[] fields = value.toString().split("\t");
      if (fields.length < 4) return;
      author.set(fields[2]);
      StringTokenizer words = new StringTokenizer(fields[3].toLowerCase().replaceAll("[^a-z ]", " "));
      while (words.hasMoreTokens()) {
        String token = words.nextToken();
        if (token.length() < 3 || STOP_WORDS.contains(token)) continue;
        word.set(token);
        context.write(word, author);
      }
    }
  }

  public static class PostingsReducer extends Reducer<Text, Text, Text, Text> {
    @Override
    protected void reduce(Text key, Iterable<Text> values, Context context)
        throws IOException, InterruptedException {
      Map<String, Integer> counts = new HashMap<>();
      for (Text value : values) {
        String author = value.toString();
        counts.put(author, counts.getOrDefault(author, 0) + 1);
      }
      List<String> authors = new ArrayList<>(counts.keySet());
      Collections.sort(authors);
      StringBuilder postings = new StringBuilder();
      for (String author : authors) {
        if (postings.length() > 0) postings.append(", ");
        postings.append(author).append(':').append(counts.get(author));
      }
      context.write(key, new Text(postings.toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(InvertedIndex.class);
    job.setMapperClass(WordMapper.class);
    job.setReducerClass(PostingsReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
