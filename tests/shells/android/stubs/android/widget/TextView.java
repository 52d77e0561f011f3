package android.widget;

import android.content.Context;
import android.content.res.Resources;
import android.view.View;
import device.Device;

public class TextView extends View {
  public TextView(Context context) {}

  public final void setText(int resource) {
    Device.note("setText", Resources.names.get(resource));
  }

  public void setTextSize(float size) {}

  public void setGravity(int gravity) {}
}
