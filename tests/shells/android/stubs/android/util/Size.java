package android.util;

public record Size(int getWidth, int getHeight) {}
