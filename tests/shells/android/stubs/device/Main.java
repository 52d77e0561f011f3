package device;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.os.Build;
import android.view.WindowInsets;
import android.webkit.RenderProcessGoneDetail;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Base64;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * Plays Android's part: reads a command a line, and prints what the wrapper does about it, an
 * event a line, then a full stop. Fields are separated by tabs.
 */
public final class Main {
  private static Activity activity;

  public static void main(String[] arguments) throws Exception {
    Device.apk = new ZipFile(arguments[0]);
    Device.cache = new File(arguments[1]);
    Device.files = new File(arguments[2]);
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          error.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line; (line = input.readLine()) != null; ) {
      obey(line.split("\t", -1));
      settle();
      Device.note(".");
    }
  }

  private static void obey(String[] words) throws Exception {
    switch (words[0]) {
      case "create" -> {
        Class<?> type = Class.forName(Device.PACKAGE + ".GameActivity");
        activity = (Activity) type.getConstructor().newInstance();
        activity.perform("create");
      }
      case "back" -> activity.back();
      case "insets" -> insets(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
      case "focus" -> activity.onWindowFocusChanged(true);
      case "api" -> Build.VERSION.SDK_INT = Integer.parseInt(words[1]);
      case "wait" -> Device.milliseconds += 1000 * Long.parseLong(words[1]);
      case "break" -> Device.faults.add(words[1]);
      case "mend" -> Device.faults.clear();
      case "screen" -> Device.content.children.forEach(v -> Device.note(v.getClass().getName()));
      case "crash" -> crash(web());
      case "get" -> get(words[1]);
      case "navigate" -> navigate(words[1]);
      case "bridge" -> callBridge(words[1], Arrays.copyOfRange(words, 2, words.length));
      case "choose" -> choose(words[1]);
      case "cancel" -> activity.deliver(Device.request, 0, null);
      default -> activity.perform(words[0]);
    }
  }

  private static WebView web() {
    return (WebView) Device.content.children.get(0);
  }

  private static void insets(int cutout, int bar) {
    WindowInsets insets = new WindowInsets(cutout, bar);
    if (Device.content.insetsListener != null) {
      insets = Device.content.insetsListener.onApplyWindowInsets(Device.content, insets);
    }
    Device.note("insetsLeft", insets.cutout(), insets.bar());
  }

  private static void crash(WebView web) {
    web.dead = true;
    boolean handled = web.client.onRenderProcessGone(web, new RenderProcessGoneDetail());
    Device.require(handled, "Android ends the app");
  }

  private static void get(String url) throws IOException {
    WebResourceResponse response = web().client.shouldInterceptRequest(web(), () -> new Uri(url));
    if (response != null) {
      String body = Base64.getEncoder().encodeToString(response.data.readAllBytes());
      Device.note(response.status, response.type, body);
    }
  }

  private static void navigate(String url) {
    boolean stopped = web().client.shouldOverrideUrlLoading(web(), () -> new Uri(url));
    Device.note(stopped ? "stopped" : "allowed");
  }

  private static void choose(String url) {
    Intent result = new Intent(null);
    result.data = new Uri(url);
    activity.deliver(Device.request, -1, result);
  }

  /** As a WebView does: by reflection, on another thread. */
  private static void callBridge(String name, Object[] arguments) throws Exception {
    Object bridge = web().bridge;
    Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    Method method = bridge.getClass().getMethod(name, types);
    FutureTask<Object> call = new FutureTask<>(() -> method.invoke(bridge, arguments));
    new Thread(call).start();
    try {
      Object result = call.get();
      if (result != null) {
        Device.note("returned", result);
      }
    } catch (ExecutionException thrown) {
      Device.require(!(thrown.getCause().getCause() instanceof Error), thrown.toString());
      Device.note("threw");
    }
  }

  /** Waits until the wrapper's threads have ended and the main thread has nothing left to do. */
  private static void settle() throws InterruptedException {
    while (true) {
      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (!thread.isDaemon() && thread != Thread.currentThread()) {
          thread.join();
        }
      }
      Runnable action = Device.mainQueue.poll();
      if (action == null) {
        return;
      }
      action.run();
    }
  }
}
