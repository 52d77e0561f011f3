package android.app;

import android.content.Context;
import android.content.Intent;
import android.os.Build;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import device.Device;

public class Activity extends Context {
  private final Window window = new Window();
  private boolean calledSuper;
  private OnBackInvokedCallback backCallback = () -> Device.note("finish");

  /** Android ends an app whose lifecycle method does not call the inherited one. */
  public final void perform(String step) {
    calledSuper = false;
    switch (step) {
      case "create" -> onCreate(null);
      case "resume" -> onResume();
      case "pause" -> onPause();
      case "destroy" -> onDestroy();
      default -> throw new IllegalArgumentException(step);
    }
    Device.require(calledSuper, step + " did not call super");
  }

  public final void deliver(int request, int result, Intent data) {
    onActivityResult(request, result, data);
  }

  /** As for an app that targets API 36, and has not asked for callbacks before that. */
  public final void back() {
    if (Build.VERSION.SDK_INT >= 36) {
      backCallback.onBackInvoked();
    } else {
      onBackPressed();
    }
  }

  public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
    Device.requireApi(33);
    return (priority, callback) -> backCallback = callback;
  }

  protected void onCreate(Bundle state) {
    calledSuper = true;
  }

  protected void onResume() {
    calledSuper = true;
  }

  protected void onPause() {
    calledSuper = true;
  }

  protected void onDestroy() {
    calledSuper = true;
  }

  protected void onActivityResult(int request, int result, Intent data) {}

  public void onWindowFocusChanged(boolean focused) {}

  public void onBackPressed() {
    Device.note("finish");
  }

  public void setVolumeControlStream(int stream) {
    Device.note("setVolumeControlStream", stream);
  }

  public Window getWindow() {
    return window;
  }

  public void setContentView(View view) {
    Device.content = (ViewGroup) view;
  }

  public final void runOnUiThread(Runnable action) {
    Device.mainQueue.add(action);
  }

  public void startActivityForResult(Intent intent, int request) {
    Device.requireMainThread();
    if (Device.faults.contains("no-picker")) {
      throw new RuntimeException("No Activity found to handle Intent");
    }
    Device.request = request;
    Device.note("picker", intent.action, intent.category, intent.type, intent.extras);
  }
}
