package android.os;

public class Build {
  public static class VERSION {
    public static int SDK_INT = 36;
  }
}
