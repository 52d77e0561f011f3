# Turns a camera's HEIC photo, which no WebView can decode, into an upright JPEG. Needs API 28.

.class final Lorg/cozypaw/hospital/Heic;
.super Ljava/lang/Object;
.implements Landroid/graphics/ImageDecoder$OnHeaderDecodedListener;

.method private constructor <init>()V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

# Any other file, and one that this tablet cannot decode, is given back as it is.
.method static toJpeg([B)[B
    .locals 4
    :try
    # By its first bytes, since drives and mail apps name any type. The WebView reads AVIF itself.
    new-instance v0, Ljava/lang/String;
    const/4 v1, 4
    const/16 v2, 8
    sget-object v3, Ljava/nio/charset/StandardCharsets;->ISO_8859_1:Ljava/nio/charset/Charset;
    invoke-direct {v0, p0, v1, v2, v3}, Ljava/lang/String;-><init>([BIILjava/nio/charset/Charset;)V
    const-string v1, "ftyp(he..|m[is]f1)"
    invoke-virtual {v0, v1}, Ljava/lang/String;->matches(Ljava/lang/String;)Z
    move-result v0
    if-eqz v0, :unchanged

    invoke-static {p0}, Ljava/nio/ByteBuffer;->wrap([B)Ljava/nio/ByteBuffer;
    move-result-object v0
    invoke-static {v0}, Landroid/graphics/ImageDecoder;->createSource(Ljava/nio/ByteBuffer;)Landroid/graphics/ImageDecoder$Source;
    move-result-object v0
    new-instance v1, Lorg/cozypaw/hospital/Heic;
    invoke-direct {v1}, Lorg/cozypaw/hospital/Heic;-><init>()V
    invoke-static {v0, v1}, Landroid/graphics/ImageDecoder;->decodeBitmap(Landroid/graphics/ImageDecoder$Source;Landroid/graphics/ImageDecoder$OnHeaderDecodedListener;)Landroid/graphics/Bitmap;
    move-result-object v0

    sget-object v1, Landroid/graphics/Bitmap$CompressFormat;->JPEG:Landroid/graphics/Bitmap$CompressFormat;
    const/16 v2, 92
    new-instance v3, Ljava/io/ByteArrayOutputStream;
    invoke-direct {v3}, Ljava/io/ByteArrayOutputStream;-><init>()V
    invoke-virtual {v0, v1, v2, v3}, Landroid/graphics/Bitmap;->compress(Landroid/graphics/Bitmap$CompressFormat;ILjava/io/OutputStream;)Z
    invoke-virtual {v0}, Landroid/graphics/Bitmap;->recycle()V
    invoke-virtual {v3}, Ljava/io/ByteArrayOutputStream;->toByteArray()[B
    move-result-object v0
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :unchanged
    return-object v0

    :unchanged
    return-object p0
.end method

# At most 4096 pixels a side: 50 megapixels would take 200 MB.
.method public onHeaderDecoded(Landroid/graphics/ImageDecoder;Landroid/graphics/ImageDecoder$ImageInfo;Landroid/graphics/ImageDecoder$Source;)V
    .locals 2
    const/4 v0, 1  # ALLOCATOR_SOFTWARE
    invoke-virtual {p1, v0}, Landroid/graphics/ImageDecoder;->setAllocator(I)V
    invoke-virtual {p2}, Landroid/graphics/ImageDecoder$ImageInfo;->getSize()Landroid/util/Size;
    move-result-object v1
    invoke-virtual {v1}, Landroid/util/Size;->getWidth()I
    move-result v0
    invoke-virtual {v1}, Landroid/util/Size;->getHeight()I
    move-result v1
    invoke-static {v0, v1}, Ljava/lang/Math;->max(II)I
    move-result v0
    add-int/lit16 v0, v0, 4095
    div-int/lit16 v0, v0, 4096
    invoke-virtual {p1, v0}, Landroid/graphics/ImageDecoder;->setTargetSampleSize(I)V
    return-void
.end method
