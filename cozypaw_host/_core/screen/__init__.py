"""What lies between a shell and the plugins: fingers, buttons, the top page and the frame."""
