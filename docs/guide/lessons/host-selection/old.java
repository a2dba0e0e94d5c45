import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;

public class HostSelection {
  // Where the copies of the file's three blocks are, as rack/node.
  static final String[][] BLOCKS = {
      {"r1/n1", "r2/n3", "r2/n4"},
      {"r2/n3", "r2/n4", "r3/n5"},
      {"r1/n1", "r1/n2", "r4/n7"},
  };
  static final long[] EDGES = {0, 100, 250, 325};

  // A browser has no cluster, so this format pretends to be on one.
  public static class OnCluster extends TextInputFormat {
    @Override
    public InputSplit[] getSplits(JobConf job, int wish) throws IOException {
      InputSplit[] splits = super.getSplits(job, wish);
      for (int i = 0; i < splits.length; i++) {
        splits[i] = withHosts((FileSplit) splits[i]);
      }
      return splits;
    }
  }

  // Ranks racks by the split's bytes that they hold, then their nodes.
  static FileSplit withHosts(FileSplit split) {
    long start = split.getStart();
    long end = start + split.getLength();
    Map<String, Long> held = new HashMap<>();
    List<String> nodes = new ArrayList<>();
    for (int i = 0; i < BLOCKS.length; i++) {
      long bytes = Math.min(end, EDGES[i + 1]) - Math.max(start, EDGES[i]);
      if (bytes <= 0) continue;
      // Two copies in one rack count once for the rack.
      Set<String> holders = new HashSet<>();
      for (String node : BLOCKS[i]) {
        holders.add(node);
        holders.add(rackOf(node));
        if (!nodes.contains(node)) nodes.add(node);
      }
      for (String holder : holders) held.merge(holder, bytes, Long::sum);
    }
    nodes.sort((a, b) -> {
      int byRack = held.get(rackOf(b)).compareTo(held.get(rackOf(a)));
      return byRack != 0 ? byRack : held.get(b).compareTo(held.get(a));
    });
    String[] hosts = new String[Math.min(3, nodes.size())];
    for (int i = 0; i < hosts.length; i++) {
      hosts[i] = nodes.get(i).split("/")[1];
    }
    return new FileSplit(split.getPath(), start, split.getLength(), hosts);
  }

  static String rackOf(String node) {
    return node.split("/")[0];
  }

  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(HostSelection.class);
    FileInputFormat.setInputPaths(conf, new Path(args[0]));
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    conf.setInputFormat(OnCluster.class);
    JobClient.runJob(conf);
  }
}
