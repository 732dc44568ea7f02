import java.io.StringReader;
import weka.classifiers.trees.J48;
import weka.classifiers.trees.j48.C45ModelSelection;
import weka.classifiers.trees.j48.C45PruneableClassifierTree;
import weka.core.Instances;

/**
 * Reads ARFF tables, parted by "====". For each, prints J48's tree as grown, that tree's class
 * shares for every row, and the tree that "J48 -U -M 1" reports, parted by "####".
 */
public class WekaJ48 {
    public static void main(String[] arguments) throws Exception {
        StringBuilder output = new StringBuilder();
        for (String arff : new String(System.in.readAllBytes()).split("====")) {
            Instances table = new Instances(new StringReader(arff));
            table.setClassIndex(table.numAttributes() - 1);
            C45ModelSelection selection = new C45ModelSelection(1, table);
            var grown = new C45PruneableClassifierTree(selection, false, 0.25f, false, false);
            grown.buildTree(table, true);
            output.append(grown.toString().split("Number of")[0]).append("####");
            for (int row = 0; row < table.numInstances(); row++) {
                for (double share : grown.distributionForInstance(table.instance(row), false)) {
                    output.append(share).append(" ");
                }
            }
            J48 reported = new J48();
            reported.setOptions(new String[] {"-U", "-M", "1"});
            reported.buildClassifier(table);
            output.append("####").append(reported.toString().split("-{5,}|Number of")[1]);
            output.append("====");
        }
        System.out.print(output);
    }
}
