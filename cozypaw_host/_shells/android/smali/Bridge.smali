# `window.CozypawAndroid`: what the page may ask of Android. The WebView calls it on a thread
# of its own. The document picker needs no permission, since the parent chooses the file.

.class public final Lorg/cozypaw/hospital/Bridge;
.super Ljava/lang/Object;

# Request codes.
.field static final SAVE:I = 1
.field static final PICK:I = 2

.field private final activity:Lorg/cozypaw/hospital/GameActivity;
# The start of an export is staged, and more is to come.
.field private staging:Z

.method constructor <init>(Lorg/cozypaw/hospital/GameActivity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    return-void
.end method

# The page can take answers, also one that was meant for the page before it.
.method public listening()V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    const/4 v1, 0
    invoke-virtual {v0, v1}, Lorg/cozypaw/hospital/GameActivity;->answer(Ljava/lang/String;)V
    return-void
.end method

# p1 is a piece of a large file in base64. Its last piece comes with `saveFile`.
.method public savePiece(Ljava/lang/String;)V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    invoke-direct {p0, p1}, Lorg/cozypaw/hospital/Bridge;->stage(Ljava/lang/String;)V
    const/4 v0, 1
    iput-boolean v0, p0, Lorg/cozypaw/hospital/Bridge;->staging:Z
    return-void
.end method

# Deletes the pieces of a file that will not be finished.
.method public dropPieces()V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    const/4 v0, 0
    iput-boolean v0, p0, Lorg/cozypaw/hospital/Bridge;->staging:Z
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-static {v0}, Lorg/cozypaw/hospital/WriteDocument;->staged(Landroid/content/Context;)Ljava/io/File;
    move-result-object v0
    invoke-virtual {v0}, Ljava/io/File;->delete()Z
    return-void
.end method

# p1 is the name to suggest, p2 the content in base64. Answered with `fileSaved`.
.method public saveFile(Ljava/lang/String;Ljava/lang/String;)V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    :try
    invoke-direct {p0, p2}, Lorg/cozypaw/hospital/Bridge;->stage(Ljava/lang/String;)V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :failed

    new-instance v1, Landroid/content/Intent;
    const-string v2, "android.intent.action.CREATE_DOCUMENT"
    invoke-direct {v1, v2}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v2, "android.intent.extra.TITLE"
    invoke-virtual {v1, v2, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    invoke-static {p1}, Lorg/cozypaw/hospital/MediaTypes;->of(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    sget v0, Lorg/cozypaw/hospital/Bridge;->SAVE:I
    invoke-direct {p0, v1, v2, v0}, Lorg/cozypaw/hospital/Bridge;->open(Landroid/content/Intent;Ljava/lang/String;I)V
    return-void

    :failed
    invoke-virtual {p0}, Lorg/cozypaw/hospital/Bridge;->listening()V
    const-string v1, "fileSaved(false)"
    invoke-virtual {v0, v1}, Lorg/cozypaw/hospital/GameActivity;->answer(Ljava/lang/String;)V
    return-void
.end method

# Answered with `filePicked`.
.method public pickFile()V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.OPEN_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    # Mail and drive apps give a zip various types, so a filter would grey out good files.
    const-string v1, "*/*"
    sget v2, Lorg/cozypaw/hospital/Bridge;->PICK:I
    invoke-direct {p0, v0, v1, v2}, Lorg/cozypaw/hospital/Bridge;->open(Landroid/content/Intent;Ljava/lang/String;I)V
    return-void
.end method

# Like `pickFile`, but the picker opens on the device's photos.
.method public pickPhoto()V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.OPEN_DOCUMENT"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "image/*"
    sget v2, Lorg/cozypaw/hospital/Bridge;->PICK:I
    invoke-direct {p0, v0, v1, v2}, Lorg/cozypaw/hospital/Bridge;->open(Landroid/content/Intent;Ljava/lang/String;I)V
    return-void
.end method

# After a `filePiece`, the page has room for more. Answered with `filePiece` or `filePicked`.
.method public nextPiece()V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    iget-object v0, v0, Lorg/cozypaw/hospital/GameActivity;->reading:Lorg/cozypaw/hospital/ReadDocument;
    new-instance v1, Ljava/lang/Thread;
    invoke-direct {v1, v0}, Ljava/lang/Thread;-><init>(Ljava/lang/Runnable;)V
    invoke-virtual {v1}, Ljava/lang/Thread;->start()V
    return-void
.end method

# The copy of the saves; see SaveCopy. What these throw, the page gets as an error.
.method public listCopies()Ljava/lang/String;
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-static {v0}, Lorg/cozypaw/hospital/SaveCopy;->list(Landroid/content/Context;)Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public readCopy(Ljava/lang/String;)Ljava/lang/String;
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-static {v0, p1}, Lorg/cozypaw/hospital/SaveCopy;->read(Landroid/content/Context;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method public writeCopy(Ljava/lang/String;Ljava/lang/String;)V
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-static {v0, p1, p2}, Lorg/cozypaw/hospital/SaveCopy;->change(Landroid/content/Context;Ljava/lang/String;Ljava/lang/String;)V
    return-void
.end method

.method public eraseCopy(Ljava/lang/String;)V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    const/4 v1, 0
    invoke-static {v0, p1, v1}, Lorg/cozypaw/hospital/SaveCopy;->change(Landroid/content/Context;Ljava/lang/String;Ljava/lang/String;)V
    return-void
.end method

.method public copyState()Ljava/lang/String;
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    invoke-static {}, Lorg/cozypaw/hospital/SaveCopy;->state()Ljava/lang/String;
    move-result-object v0
    return-object v0
.end method

.method private stage(Ljava/lang/String;)V
    .locals 3
    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    iget-boolean v1, p0, Lorg/cozypaw/hospital/Bridge;->staging:Z
    const/4 v2, 0
    iput-boolean v2, p0, Lorg/cozypaw/hospital/Bridge;->staging:Z
    invoke-static {v0, p1, v1}, Lorg/cozypaw/hospital/WriteDocument;->stage(Landroid/content/Context;Ljava/lang/String;Z)V
    return-void
.end method

# p1 is the intent, p2 the media type, p3 the request code.
.method private open(Landroid/content/Intent;Ljava/lang/String;I)V
    .locals 2
    invoke-virtual {p0}, Lorg/cozypaw/hospital/Bridge;->listening()V
    invoke-virtual {p1, p2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    const-string v0, "android.intent.category.OPENABLE"
    invoke-virtual {p1, v0}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;

    iget-object v0, p0, Lorg/cozypaw/hospital/Bridge;->activity:Lorg/cozypaw/hospital/GameActivity;
    new-instance v1, Lorg/cozypaw/hospital/OpenPicker;
    invoke-direct {v1, v0, p1, p3}, Lorg/cozypaw/hospital/OpenPicker;-><init>(Lorg/cozypaw/hospital/GameActivity;Landroid/content/Intent;I)V
    invoke-virtual {v0, v1}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method
