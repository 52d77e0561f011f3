package device;

import android.os.Build;
import android.view.ViewGroup;
import java.io.File;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** The state that the stubs share, and the rules of Android that they hold the wrapper to. */
public final class Device {
  public static final String PACKAGE = "org.cozypaw.hospital";
  public static final Queue<Runnable> mainQueue = new ConcurrentLinkedQueue<>();
  public static final Set<String> faults = new HashSet<>();
  public static ZipFile apk;
  public static File cache;
  public static File files;
  public static ViewGroup content;
  public static int request;
  public static long milliseconds = 5_000_000_000L;

  public static void note(Object... event) {
    System.out.println(String.join("\t", Stream.of(event).map(String::valueOf).toList()));
  }

  /** Throws an Error, which the wrapper does not catch. */
  public static void require(boolean rule, String otherwise) {
    if (!rule) {
      throw new AssertionError(otherwise);
    }
  }

  public static void requireApi(int level) {
    require(Build.VERSION.SDK_INT >= level, "no such method before API " + level);
  }

  public static void requireMainThread() {
    require(Thread.currentThread().getName().equals("main"), "not on the main thread");
  }

  public static void requireOtherThread() {
    require(!Thread.currentThread().getName().equals("main"), "the main thread is blocked");
  }
}
