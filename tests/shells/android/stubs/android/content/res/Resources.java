package android.content.res;

import java.util.ArrayList;
import java.util.List;

public class Resources {
  public static final List<String> names = new ArrayList<>();

  public int getIdentifier(String name, String type, String owner) {
    names.add(owner + ":" + type + "/" + name);
    return names.size() - 1;
  }
}
