import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.MiniDFSNNTopology;
import org.apache.hadoop.hdfs.server.namenode.NameNode;

/** Runs the nameservice ns1, whose nn1 is an Observer that never catches up, and writes a client's site file. */
public class TwoNameNodes {
  public static void main(String[] args) throws Exception {
    Configuration conf = new HdfsConfiguration();
    conf.set("dfs.ha.tail-edits.period", "1h");
    MiniDFSNNTopology.NSConf nameservice = new MiniDFSNNTopology.NSConf("ns1");
    for (int i = 1; i <= 2; i++) {
      nameservice.addNN(new MiniDFSNNTopology.NNConf("nn" + i).setIpcPort(Integer.parseInt(args[i])));
    }
    MiniDFSNNTopology topology = new MiniDFSNNTopology().addNameservice(nameservice);
    Configuration client = new Configuration(false);
    for (Configuration each : new Configuration[] {conf, client}) {
      each.set("dfs.client.failover.proxy.provider.ns1",
          "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider");
    }
    MiniDFSCluster cluster = new MiniDFSCluster.Builder(conf, new File(args[0], "data")).nnTopology(topology).build();
    cluster.transitionToActive(1);
    cluster.transitionToObserver(0);

    client.set("fs.defaultFS", "hdfs://ns1");
    client.set("dfs.nameservices", "ns1");
    client.set("dfs.ha.namenodes.ns1", "nn1,nn2");
    client.set("dfs.replication", "1");
    for (int i = 1; i <= 2; i++) {
      NameNode nameNode = cluster.getNameNode(i - 1);
      client.set("dfs.namenode.rpc-address.ns1.nn" + i, "127.0.0.1:" + args[i]);
      client.set("dfs.namenode.http-address.ns1.nn" + i, "127.0.0.1:" + nameNode.getHttpAddress().getPort());
    }
    try (OutputStream file = new FileOutputStream(new File(args[0], "core-site.xml"))) {
      client.writeXml(file);
    }
    System.out.println("The nameservice is up");
    Thread.sleep(Long.MAX_VALUE);
  }
}
