import java.io.StringReader;
import java.lang.reflect.Method;
import weka.classifiers.trees.Id3;
import weka.core.Attribute;
import weka.core.Instances;

/** Reads ARFF tables, parted by "====". Prints each one's gains at the root, then its tree. */
public class WekaId3 {
    public static void main(String[] arguments) throws Exception {
        Method gain = Id3.class.getDeclaredMethod("computeInfoGain", Instances.class, Attribute.class);
        gain.setAccessible(true);
        StringBuilder output = new StringBuilder();
        for (String arff : new String(System.in.readAllBytes()).split("====")) {
            Instances table = new Instances(new StringReader(arff));
            table.setClassIndex(table.numAttributes() - 1);
            Id3 tree = new Id3();
            tree.buildClassifier(table);
            for (int column = 0; column < table.classIndex(); column++) {
                output.append(gain.invoke(tree, table, table.attribute(column))).append(" ");
            }
            output.append(tree).append("====");
        }
        System.out.print(output);
    }
}
