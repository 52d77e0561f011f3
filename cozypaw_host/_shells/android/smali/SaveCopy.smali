# The copy of the saves in the app's own files, a file for each key; see page/app-copy.js.
# An instance writes one file, or with no content erases it.

.class final Lorg/cozypaw/hospital/SaveCopy;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

# One thread, so that the order is kept and the page does not wait for the disk.
.field private static final writer:Ljava/util/concurrent/Executor;
# How many changes are not yet made, and whether one has failed since `state` last said so.
.field private static final waiting:Ljava/util/concurrent/atomic/AtomicInteger;
.field private static volatile failed:Z

.field private final file:Ljava/io/File;
.field private final base64:Ljava/lang/String;

.method static constructor <clinit>()V
    .locals 7
    new-instance v0, Ljava/util/concurrent/ThreadPoolExecutor;
    const/4 v1, 0  # no thread while there is no work
    const/4 v2, 1
    const-wide/16 v3, 20
    sget-object v5, Ljava/util/concurrent/TimeUnit;->MILLISECONDS:Ljava/util/concurrent/TimeUnit;
    new-instance v6, Ljava/util/concurrent/LinkedBlockingQueue;
    invoke-direct {v6}, Ljava/util/concurrent/LinkedBlockingQueue;-><init>()V
    invoke-direct/range {v0 .. v6}, Ljava/util/concurrent/ThreadPoolExecutor;-><init>(IIJLjava/util/concurrent/TimeUnit;Ljava/util/concurrent/BlockingQueue;)V
    sput-object v0, Lorg/cozypaw/hospital/SaveCopy;->writer:Ljava/util/concurrent/Executor;
    new-instance v0, Ljava/util/concurrent/atomic/AtomicInteger;
    invoke-direct {v0}, Ljava/util/concurrent/atomic/AtomicInteger;-><init>()V
    sput-object v0, Lorg/cozypaw/hospital/SaveCopy;->waiting:Ljava/util/concurrent/atomic/AtomicInteger;
    return-void
.end method

.method private constructor <init>(Ljava/io/File;Ljava/lang/String;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/cozypaw/hospital/SaveCopy;->file:Ljava/io/File;
    iput-object p2, p0, Lorg/cozypaw/hospital/SaveCopy;->base64:Ljava/lang/String;
    return-void
.end method

# The names, with slashes between them.
.method static list(Landroid/content/Context;)Ljava/lang/String;
    .locals 2
    invoke-static {p0}, Lorg/cozypaw/hospital/SaveCopy;->folder(Landroid/content/Context;)Ljava/io/File;
    move-result-object v0
    invoke-virtual {v0}, Ljava/io/File;->isDirectory()Z
    move-result v1
    if-nez v1, :exists
    const-string v0, ""
    return-object v0

    :exists
    invoke-virtual {v0}, Ljava/io/File;->list()[Ljava/lang/String;
    move-result-object v0
    const-string v1, "/"
    invoke-static {v1, v0}, Ljava/lang/String;->join(Ljava/lang/CharSequence;[Ljava/lang/CharSequence;)Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

# The content in base64.
.method static read(Landroid/content/Context;Ljava/lang/String;)Ljava/lang/String;
    .locals 2
    invoke-static {p0, p1}, Lorg/cozypaw/hospital/SaveCopy;->named(Landroid/content/Context;Ljava/lang/String;)Ljava/io/File;
    move-result-object v0
    invoke-virtual {v0}, Ljava/io/File;->toPath()Ljava/nio/file/Path;
    move-result-object v0
    invoke-static {v0}, Ljava/nio/file/Files;->readAllBytes(Ljava/nio/file/Path;)[B
    move-result-object v0
    invoke-static {}, Ljava/util/Base64;->getEncoder()Ljava/util/Base64$Encoder;
    move-result-object v1
    invoke-virtual {v1, v0}, Ljava/util/Base64$Encoder;->encodeToString([B)Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

# p1 is the name, p2 the content in base64, or null to erase the file.
.method static change(Landroid/content/Context;Ljava/lang/String;Ljava/lang/String;)V
    .locals 2
    invoke-static {p0, p1}, Lorg/cozypaw/hospital/SaveCopy;->named(Landroid/content/Context;Ljava/lang/String;)Ljava/io/File;
    move-result-object v0
    new-instance v1, Lorg/cozypaw/hospital/SaveCopy;
    invoke-direct {v1, v0, p2}, Lorg/cozypaw/hospital/SaveCopy;-><init>(Ljava/io/File;Ljava/lang/String;)V
    sget-object v0, Lorg/cozypaw/hospital/SaveCopy;->waiting:Ljava/util/concurrent/atomic/AtomicInteger;
    invoke-virtual {v0}, Ljava/util/concurrent/atomic/AtomicInteger;->incrementAndGet()I
    sget-object v0, Lorg/cozypaw/hospital/SaveCopy;->writer:Ljava/util/concurrent/Executor;
    invoke-interface {v0, v1}, Ljava/util/concurrent/Executor;->execute(Ljava/lang/Runnable;)V
    return-void
.end method

# "busy", or else "failed" or "done" for the changes since the last such answer.
.method static state()Ljava/lang/String;
    .locals 2
    const-string v1, "busy"
    sget-object v0, Lorg/cozypaw/hospital/SaveCopy;->waiting:Ljava/util/concurrent/atomic/AtomicInteger;
    invoke-virtual {v0}, Ljava/util/concurrent/atomic/AtomicInteger;->get()I
    move-result v0
    if-nez v0, :known
    const-string v1, "done"
    sget-boolean v0, Lorg/cozypaw/hospital/SaveCopy;->failed:Z
    if-eqz v0, :known
    const-string v1, "failed"
    const/4 v0, 0
    sput-boolean v0, Lorg/cozypaw/hospital/SaveCopy;->failed:Z
    :known
    return-object v1
.end method

# After a failure the file is as it was, and the next start sends it again.
.method public run()V
    .locals 2
    iget-object v0, p0, Lorg/cozypaw/hospital/SaveCopy;->file:Ljava/io/File;
    iget-object v1, p0, Lorg/cozypaw/hospital/SaveCopy;->base64:Ljava/lang/String;
    if-nez v1, :try
    invoke-virtual {v0}, Ljava/io/File;->delete()Z
    goto :done

    :try
    invoke-static {v0, v1}, Lorg/cozypaw/hospital/SaveCopy;->replace(Ljava/io/File;Ljava/lang/String;)V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :failed
    goto :done

    :failed
    const/4 v0, 1
    sput-boolean v0, Lorg/cozypaw/hospital/SaveCopy;->failed:Z
    :done
    sget-object v0, Lorg/cozypaw/hospital/SaveCopy;->waiting:Ljava/util/concurrent/atomic/AtomicInteger;
    invoke-virtual {v0}, Ljava/util/concurrent/atomic/AtomicInteger;->decrementAndGet()I
    return-void
.end method

# Whole or not at all: written under another name, flushed to the disk, and renamed.
.method private static replace(Ljava/io/File;Ljava/lang/String;)V
    .locals 4
    invoke-static {}, Ljava/util/Base64;->getDecoder()Ljava/util/Base64$Decoder;
    move-result-object v0
    invoke-virtual {v0, p1}, Ljava/util/Base64$Decoder;->decode(Ljava/lang/String;)[B
    move-result-object v3
    invoke-virtual {p0}, Ljava/io/File;->getParentFile()Ljava/io/File;
    move-result-object v1
    invoke-virtual {v1}, Ljava/io/File;->mkdirs()Z
    new-instance v0, Ljava/io/File;
    const-string v2, ".unfinished"
    invoke-direct {v0, v1, v2}, Ljava/io/File;-><init>(Ljava/io/File;Ljava/lang/String;)V
    new-instance v1, Ljava/io/FileOutputStream;
    invoke-direct {v1, v0}, Ljava/io/FileOutputStream;-><init>(Ljava/io/File;)V
    :try
    invoke-virtual {v1, v3}, Ljava/io/FileOutputStream;->write([B)V
    invoke-virtual {v1}, Ljava/io/FileOutputStream;->getFD()Ljava/io/FileDescriptor;
    move-result-object v2
    invoke-virtual {v2}, Ljava/io/FileDescriptor;->sync()V
    :tried
    .catchall {:try .. :tried} :failed
    invoke-virtual {v1}, Ljava/io/FileOutputStream;->close()V
    invoke-virtual {v0, p0}, Ljava/io/File;->renameTo(Ljava/io/File;)Z
    move-result v0
    if-nez v0, :renamed
    new-instance v0, Ljava/io/IOException;
    invoke-direct {v0}, Ljava/io/IOException;-><init>()V
    throw v0
    :renamed
    return-void

    :failed
    move-exception v2
    invoke-virtual {v1}, Ljava/io/FileOutputStream;->close()V
    invoke-virtual {v0}, Ljava/io/File;->delete()Z
    throw v2
.end method

.method private static folder(Landroid/content/Context;)Ljava/io/File;
    .locals 3
    invoke-virtual {p0}, Landroid/content/Context;->getFilesDir()Ljava/io/File;
    move-result-object v1
    const-string v2, "saves"
    new-instance v0, Ljava/io/File;
    invoke-direct {v0, v1, v2}, Ljava/io/File;-><init>(Ljava/io/File;Ljava/lang/String;)V
    return-object v0
.end method

# Only the last part of the name counts, so that no path leaves the folder.
.method private static named(Landroid/content/Context;Ljava/lang/String;)Ljava/io/File;
    .locals 3
    invoke-static {p0}, Lorg/cozypaw/hospital/SaveCopy;->folder(Landroid/content/Context;)Ljava/io/File;
    move-result-object v1
    new-instance v0, Ljava/io/File;
    invoke-direct {v0, p1}, Ljava/io/File;-><init>(Ljava/lang/String;)V
    invoke-virtual {v0}, Ljava/io/File;->getName()Ljava/lang/String;
    move-result-object v2
    new-instance v0, Ljava/io/File;
    invoke-direct {v0, v1, v2}, Ljava/io/File;-><init>(Ljava/io/File;Ljava/lang/String;)V
    return-object v0
.end method
