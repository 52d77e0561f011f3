package android.content;

import android.net.Uri;
import java.util.Map;
import java.util.TreeMap;

public class Intent {
  public final String action;
  public final Map<String, String> extras = new TreeMap<>();
  public String category;
  public String type;
  public Uri data;

  public Intent(String action) {
    this.action = action;
  }

  public Intent addCategory(String category) {
    this.category = category;
    return this;
  }

  public Intent setType(String type) {
    this.type = type;
    return this;
  }

  public Intent putExtra(String name, String value) {
    extras.put(name, value);
    return this;
  }

  public Uri getData() {
    return data;
  }
}
