package android.view;

import android.graphics.Rect;
import device.Device;
import java.util.List;

public class View {
  public OnApplyWindowInsetsListener insetsListener;

  public interface OnApplyWindowInsetsListener {
    WindowInsets onApplyWindowInsets(View view, WindowInsets insets);
  }

  public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) {
    insetsListener = listener;
  }

  public void setSystemUiVisibility(int flags) {
    Device.note("setSystemUiVisibility", flags);
  }

  public void setHapticFeedbackEnabled(boolean on) {
    Device.note("setHapticFeedbackEnabled", on);
  }

  public void setSystemGestureExclusionRects(List<Rect> areas) {
    Device.requireApi(29);
    Device.note("setSystemGestureExclusionRects", areas.get(0).left(), areas.get(0).right());
  }

  public void setBackgroundColor(int colour) {}

  public void setPadding(int left, int top, int right, int bottom) {
    Device.note("setPadding", left, top, right, bottom);
  }
}
