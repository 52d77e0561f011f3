# Writes an export into the document that the parent chose (null: none), and tells the page.
# Until then the export waits in a file, as Android may end the app while the picker is open.

.class final Lorg/cozypaw/hospital/WriteDocument;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Lorg/cozypaw/hospital/GameActivity;
.field private final document:Landroid/net/Uri;

.method constructor <init>(Lorg/cozypaw/hospital/GameActivity;Landroid/net/Uri;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/cozypaw/hospital/WriteDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    iput-object p2, p0, Lorg/cozypaw/hospital/WriteDocument;->document:Landroid/net/Uri;
    return-void
.end method

# p1 is the content in base64, p2 whether it is added to what is staged.
.method static stage(Landroid/content/Context;Ljava/lang/String;Z)V
    .locals 3
    invoke-static {}, Ljava/util/Base64;->getDecoder()Ljava/util/Base64$Decoder;
    move-result-object v0
    invoke-virtual {v0, p1}, Ljava/util/Base64$Decoder;->decode(Ljava/lang/String;)[B
    move-result-object v1
    invoke-static {p0}, Lorg/cozypaw/hospital/WriteDocument;->staged(Landroid/content/Context;)Ljava/io/File;
    move-result-object v0
    new-instance v2, Ljava/io/FileOutputStream;
    invoke-direct {v2, v0, p2}, Ljava/io/FileOutputStream;-><init>(Ljava/io/File;Z)V
    :try
    invoke-virtual {v2, v1}, Ljava/io/FileOutputStream;->write([B)V
    :tried
    .catchall {:try .. :tried} :failed
    invoke-virtual {v2}, Ljava/io/FileOutputStream;->close()V
    return-void

    :failed
    move-exception v1
    invoke-virtual {v2}, Ljava/io/FileOutputStream;->close()V
    invoke-virtual {v0}, Ljava/io/File;->delete()Z
    throw v1
.end method

.method static staged(Landroid/content/Context;)Ljava/io/File;
    .locals 3
    invoke-virtual {p0}, Landroid/content/Context;->getCacheDir()Ljava/io/File;
    move-result-object v1
    const-string v2, "export"
    new-instance v0, Ljava/io/File;
    invoke-direct {v0, v1, v2}, Ljava/io/File;-><init>(Ljava/io/File;Ljava/lang/String;)V
    return-object v0
.end method

.method public run()V
    .locals 4
    iget-object v0, p0, Lorg/cozypaw/hospital/WriteDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-static {v0}, Lorg/cozypaw/hospital/WriteDocument;->staged(Landroid/content/Context;)Ljava/io/File;
    move-result-object v1
    const-string v2, "fileSaved(false)"
    iget-object v3, p0, Lorg/cozypaw/hospital/WriteDocument;->document:Landroid/net/Uri;
    if-eqz v3, :done
    :try
    invoke-direct {p0, v1}, Lorg/cozypaw/hospital/WriteDocument;->write(Ljava/io/File;)V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :done
    const-string v2, "fileSaved(true)"

    :done
    invoke-virtual {v1}, Ljava/io/File;->delete()Z
    invoke-virtual {v0, v2}, Lorg/cozypaw/hospital/GameActivity;->answer(Ljava/lang/String;)V
    return-void
.end method

# A document that was cut off is deleted, so that nobody takes it for a backup.
.method private write(Ljava/io/File;)V
    .locals 4
    invoke-virtual {p1}, Ljava/io/File;->toPath()Ljava/nio/file/Path;
    move-result-object v1
    # This throws if Android has emptied the cache, before the document is touched.
    invoke-static {v1}, Ljava/nio/file/Files;->size(Ljava/nio/file/Path;)J
    invoke-direct {p0}, Lorg/cozypaw/hospital/WriteDocument;->open()Ljava/io/OutputStream;
    move-result-object v0
    :try
    invoke-static {v1, v0}, Ljava/nio/file/Files;->copy(Ljava/nio/file/Path;Ljava/io/OutputStream;)J
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    :tried
    .catchall {:try .. :tried} :failed
    return-void

    :failed
    move-exception v1
    iget-object v2, p0, Lorg/cozypaw/hospital/WriteDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v2}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v2
    iget-object v3, p0, Lorg/cozypaw/hospital/WriteDocument;->document:Landroid/net/Uri;
    invoke-static {v2, v3}, Landroid/provider/DocumentsContract;->deleteDocument(Landroid/content/ContentResolver;Landroid/net/Uri;)Z
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    throw v1
.end method

# Mode "w" may leave the tail of a longer, older file; but not every drive knows "wt".
.method private open()Ljava/io/OutputStream;
    .locals 3
    iget-object v0, p0, Lorg/cozypaw/hospital/WriteDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    iget-object v1, p0, Lorg/cozypaw/hospital/WriteDocument;->document:Landroid/net/Uri;
    const-string v2, "wt"
    :try
    invoke-virtual {v0, v1, v2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :plain
    move-result-object v2
    return-object v2

    :plain
    const-string v2, "w"
    invoke-virtual {v0, v1, v2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v2
    return-object v2
.end method
