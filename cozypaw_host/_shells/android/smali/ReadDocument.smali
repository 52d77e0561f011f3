# Reads the document that the parent chose (null: none) and hands it to the page.

.class final Lorg/cozypaw/hospital/ReadDocument;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Lorg/cozypaw/hospital/GameActivity;
.field private final document:Landroid/net/Uri;

.method constructor <init>(Lorg/cozypaw/hospital/GameActivity;Landroid/net/Uri;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    iput-object p2, p0, Lorg/cozypaw/hospital/ReadDocument;->document:Landroid/net/Uri;
    return-void
.end method

.method public run()V
    .locals 2
    const-string v1, "filePicked(null)"
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->document:Landroid/net/Uri;
    if-eqz v0, :done

    # What cannot be read arrives as an empty file, so that the game says so.
    const-string v1, "filePicked('')"
    :try
    invoke-direct {p0}, Lorg/cozypaw/hospital/ReadDocument;->read()V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :done
    .catch Ljava/lang/OutOfMemoryError; {:try .. :tried} :done
    return-void

    :done
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v0, v1}, Lorg/cozypaw/hospital/GameActivity;->answer(Ljava/lang/String;)V
    return-void
.end method

.method private read()V
    .locals 2
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    iget-object v1, p0, Lorg/cozypaw/hospital/ReadDocument;->document:Landroid/net/Uri;
    invoke-virtual {v0, v1}, Landroid/content/ContentResolver;->openInputStream(Landroid/net/Uri;)Ljava/io/InputStream;
    move-result-object v0
    :try
    invoke-direct {p0, v0}, Lorg/cozypaw/hospital/ReadDocument;->passOn(Ljava/io/InputStream;)V
    :tried
    .catchall {:try .. :tried} :failed
    invoke-virtual {v0}, Ljava/io/InputStream;->close()V
    return-void

    :failed
    move-exception v1
    invoke-virtual {v0}, Ljava/io/InputStream;->close()V
    throw v1
.end method

# A large file goes in pieces, since an export with all its albums would not fit into one call.
.method private passOn(Ljava/io/InputStream;)V
    .locals 4
    invoke-static {p1}, Lorg/cozypaw/hospital/ReadDocument;->piece(Ljava/io/InputStream;)[B
    move-result-object v0
    array-length v2, v0  # bytes so far

    :more
    invoke-static {p1}, Lorg/cozypaw/hospital/ReadDocument;->piece(Ljava/io/InputStream;)[B
    move-result-object v1
    array-length v3, v1
    if-eqz v3, :last
    add-int/2addr v2, v3
    # As LARGEST_FILE in requests.py. A film picked by mistake must not use up the app's memory.
    const v3, 200000000
    if-gt v2, v3, :too_large
    const-string v3, "filePiece"
    invoke-direct {p0, v3, v0}, Lorg/cozypaw/hospital/ReadDocument;->send(Ljava/lang/String;[B)V
    move-object v0, v1
    goto :more

    :last
    array-length v3, v0
    if-ne v2, v3, :send
    sget v2, Landroid/os/Build$VERSION;->SDK_INT:I
    const/16 v3, 28
    if-lt v2, v3, :send
    invoke-static {v0}, Lorg/cozypaw/hospital/Heic;->toJpeg([B)[B
    move-result-object v0
    :send
    const-string v3, "filePicked"
    invoke-direct {p0, v3, v0}, Lorg/cozypaw/hospital/ReadDocument;->send(Ljava/lang/String;[B)V
    return-void

    :too_large
    new-instance v0, Ljava/io/IOException;
    invoke-direct {v0}, Ljava/io/IOException;-><init>()V
    throw v0
.end method

# Calls the page's method p1 with the bytes p2 in base64.
.method private send(Ljava/lang/String;[B)V
    .locals 2
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0, p1}, Ljava/lang/StringBuilder;-><init>(Ljava/lang/String;)V
    const-string v1, "('"
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-static {}, Ljava/util/Base64;->getEncoder()Ljava/util/Base64$Encoder;
    move-result-object v1
    invoke-virtual {v1, p2}, Ljava/util/Base64$Encoder;->encodeToString([B)Ljava/lang/String;
    move-result-object v1
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v1, "')"
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v1
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v0, v1}, Lorg/cozypaw/hospital/GameActivity;->answer(Ljava/lang/String;)V
    return-void
.end method

# The next 16 MiB or so, which holds a camera's HEIC whole. Empty at the end.
.method private static piece(Ljava/io/InputStream;)[B
    .locals 4
    new-instance v0, Ljava/io/ByteArrayOutputStream;
    invoke-direct {v0}, Ljava/io/ByteArrayOutputStream;-><init>()V
    const v1, 65536
    new-array v1, v1, [B

    :more
    invoke-virtual {p0, v1}, Ljava/io/InputStream;->read([B)I
    move-result v2
    if-ltz v2, :done
    const/4 v3, 0
    invoke-virtual {v0, v1, v3, v2}, Ljava/io/ByteArrayOutputStream;->write([BII)V
    invoke-virtual {v0}, Ljava/io/ByteArrayOutputStream;->size()I
    move-result v2
    const v3, 0x1000000
    if-lt v2, v3, :more

    :done
    invoke-virtual {v0}, Ljava/io/ByteArrayOutputStream;->toByteArray()[B
    move-result-object v0
    return-object v0
.end method
