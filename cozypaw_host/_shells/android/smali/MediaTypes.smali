# A file's media type, by its name. Android's own table differs between versions, and under
# a wrong type for .mjs or .wasm the start hangs with no error.

.class final Lorg/cozypaw/hospital/MediaTypes;
.super Ljava/lang/Object;

.method static of(Ljava/lang/String;)Ljava/lang/String;
    .locals 2
    const-string v0, ".html"
    const-string v1, "text/html"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".js"
    const-string v1, "text/javascript"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".mjs"
    const-string v1, "text/javascript"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".wasm"
    const-string v1, "application/wasm"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".css"
    const-string v1, "text/css"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".json"
    const-string v1, "application/json"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".webmanifest"
    const-string v1, "application/manifest+json"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".svg"
    const-string v1, "image/svg+xml"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".png"
    const-string v1, "image/png"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".jpg"
    const-string v1, "image/jpeg"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".mp3"
    const-string v1, "audio/mpeg"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".wav"
    const-string v1, "audio/wav"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".mp4"
    const-string v1, "video/mp4"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".webm"
    const-string v1, "video/webm"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v0, ".zip"
    const-string v1, "application/zip"
    invoke-virtual {p0, v0}, Ljava/lang/String;->endsWith(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :found

    const-string v1, "application/octet-stream"
    :found
    return-object v1
.end method
