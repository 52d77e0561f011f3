# Reads the document that the parent chose (null: none) and hands it to the page.
# Each run hands over one piece, so that an export of any size fits into the app's memory.

.class final Lorg/cozypaw/hospital/ReadDocument;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Lorg/cozypaw/hospital/GameActivity;
.field private final document:Landroid/net/Uri;
.field private stream:Ljava/io/InputStream;
# Read ahead, to tell whether a piece is the last.
.field private ahead:[B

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
    invoke-direct {p0}, Lorg/cozypaw/hospital/ReadDocument;->close()V
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v0, v1}, Lorg/cozypaw/hospital/GameActivity;->answer(Ljava/lang/String;)V
    return-void
.end method

.method private read()V
    .locals 4
    const/4 v3, 0  # whether this is the first piece
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->stream:Ljava/io/InputStream;
    if-nez v0, :opened
    const/4 v3, 1
    invoke-direct {p0}, Lorg/cozypaw/hospital/ReadDocument;->open()V

    :opened
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->ahead:[B
    iget-object v1, p0, Lorg/cozypaw/hospital/ReadDocument;->stream:Ljava/io/InputStream;
    const v2, 0x200000
    invoke-static {v1, v2}, Lorg/cozypaw/hospital/ReadDocument;->piece(Ljava/io/InputStream;I)[B
    move-result-object v1
    iput-object v1, p0, Lorg/cozypaw/hospital/ReadDocument;->ahead:[B
    array-length v1, v1
    const-string v2, "filePiece"
    if-nez v1, :send

    invoke-direct {p0}, Lorg/cozypaw/hospital/ReadDocument;->close()V
    const-string v2, "filePicked"
    if-eqz v3, :send
    sget v1, Landroid/os/Build$VERSION;->SDK_INT:I
    const/16 v3, 28
    if-lt v1, v3, :send
    invoke-static {v0}, Lorg/cozypaw/hospital/Heic;->toJpeg([B)[B
    move-result-object v0
    :send
    invoke-direct {p0, v2, v0}, Lorg/cozypaw/hospital/ReadDocument;->send(Ljava/lang/String;[B)V
    return-void
.end method

.method private open()V
    .locals 3
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    # The page may have given up on the document before this one.
    iget-object v1, v0, Lorg/cozypaw/hospital/GameActivity;->reading:Lorg/cozypaw/hospital/ReadDocument;
    if-eqz v1, :alone
    invoke-direct {v1}, Lorg/cozypaw/hospital/ReadDocument;->close()V
    :alone
    iput-object p0, v0, Lorg/cozypaw/hospital/GameActivity;->reading:Lorg/cozypaw/hospital/ReadDocument;

    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    iget-object v1, p0, Lorg/cozypaw/hospital/ReadDocument;->document:Landroid/net/Uri;
    invoke-virtual {v0, v1}, Landroid/content/ContentResolver;->openInputStream(Landroid/net/Uri;)Ljava/io/InputStream;
    move-result-object v0
    iput-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->stream:Ljava/io/InputStream;
    const v2, 0x1000000  # 16 MiB hold a camera's HEIC whole.
    invoke-static {v0, v2}, Lorg/cozypaw/hospital/ReadDocument;->piece(Ljava/io/InputStream;I)[B
    move-result-object v0
    iput-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->ahead:[B
    return-void
.end method

.method private close()V
    .locals 2
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->activity:Lorg/cozypaw/hospital/GameActivity;
    const/4 v1, 0
    iput-object v1, v0, Lorg/cozypaw/hospital/GameActivity;->reading:Lorg/cozypaw/hospital/ReadDocument;
    iget-object v0, p0, Lorg/cozypaw/hospital/ReadDocument;->stream:Ljava/io/InputStream;
    if-eqz v0, :done
    :try
    invoke-virtual {v0}, Ljava/io/InputStream;->close()V
    :tried
    .catch Ljava/io/IOException; {:try .. :tried} :done
    :done
    return-void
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

# The next p1 bytes or so. Empty at the end.
.method private static piece(Ljava/io/InputStream;I)[B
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
    if-lt v2, p1, :more

    :done
    invoke-virtual {v0}, Ljava/io/ByteArrayOutputStream;->toByteArray()[B
    move-result-object v0
    return-object v0
.end method
