package android.graphics;

public record Rect(int left, int top, int right, int bottom) {}
