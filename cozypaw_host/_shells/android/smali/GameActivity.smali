# The app's one screen: a WebView that shows the web app from the APK's assets.
# Everything here runs on the main thread, except `answer`.

.class public final Lorg/cozypaw/hospital/GameActivity;
.super Landroid/app/Activity;

.field private frame:Landroid/widget/FrameLayout;
# Null before the first resume, and after a crash until the page is started again.
.field private web:Landroid/webkit/WebView;
.field private inFront:Z
.field private startedAt:J
.field private earlyCrashes:I
# A document picker is open.
.field picking:Z
# The picked document of which the page has yet to ask for more, if any.
.field volatile reading:Lorg/cozypaw/hospital/ReadDocument;
# Whether the page can take answers yet, and those that wait for it.
.field listening:Z
.field final waiting:Ljava/util/ArrayDeque;

.method public constructor <init>()V
    .locals 1
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    new-instance v0, Ljava/util/ArrayDeque;
    invoke-direct {v0}, Ljava/util/ArrayDeque;-><init>()V
    iput-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->waiting:Ljava/util/ArrayDeque;
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 3
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    # The volume keys set the game's loudness even in a quiet moment.
    const/4 v0, 3  # STREAM_MUSIC
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setVolumeControlStream(I)V

    new-instance v0, Landroid/widget/FrameLayout;
    invoke-direct {v0, p0}, Landroid/widget/FrameLayout;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V

    sget v1, Landroid/os/Build$VERSION;->SDK_INT:I
    const/16 v2, 30
    if-lt v1, v2, :done
    new-instance v2, Lorg/cozypaw/hospital/InsetPadding;
    invoke-direct {v2}, Lorg/cozypaw/hospital/InsetPadding;-><init>()V
    invoke-virtual {v0, v2}, Landroid/view/View;->setOnApplyWindowInsetsListener(Landroid/view/View$OnApplyWindowInsetsListener;)V

    const/16 v2, 33
    if-lt v1, v2, :done
    invoke-static {p0}, Lorg/cozypaw/hospital/BackCallback;->register(Lorg/cozypaw/hospital/GameActivity;)V
    :done
    return-void
.end method

.method protected onResume()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onResume()V
    const/4 v0, 1
    iput-boolean v0, p0, Lorg/cozypaw/hospital/GameActivity;->inFront:Z
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->immerse()V

    iget-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :no_page
    invoke-virtual {v0}, Landroid/webkit/WebView;->onResume()V
    const-string v0, "resume()"
    invoke-virtual {p0, v0}, Lorg/cozypaw/hospital/GameActivity;->tell(Ljava/lang/String;)V
    return-void

    :no_page
    const/4 v0, 0
    iput v0, p0, Lorg/cozypaw/hospital/GameActivity;->earlyCrashes:I
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->startPage()V
    return-void
.end method

# The page saves and falls silent. Its timers are left running, so that the save can finish.
.method protected onPause()V
    .locals 1
    const/4 v0, 0
    iput-boolean v0, p0, Lorg/cozypaw/hospital/GameActivity;->inFront:Z
    const-string v0, "pause()"
    invoke-virtual {p0, v0}, Lorg/cozypaw/hospital/GameActivity;->tell(Ljava/lang/String;)V

    iget-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    invoke-virtual {v0}, Landroid/webkit/WebView;->onPause()V
    :done
    invoke-super {p0}, Landroid/app/Activity;->onPause()V
    return-void
.end method

.method protected onDestroy()V
    .locals 0
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->clear()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method

# Back closes an open page of the game. The inherited method would close the app.
.method public onBackPressed()V
    .locals 1
    const-string v0, "back()"
    invoke-virtual {p0, v0}, Lorg/cozypaw/hospital/GameActivity;->tell(Ljava/lang/String;)V
    return-void
.end method

# A dialog or the notification shade brings the system bars back.
.method public onWindowFocusChanged(Z)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/Activity;->onWindowFocusChanged(Z)V
    if-eqz p1, :done
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->immerse()V
    :done
    return-void
.end method

# p1 is the request, p2 the result code, p3 the intent that names the document.
.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 2
    const/4 v0, 0
    iput-boolean v0, p0, Lorg/cozypaw/hospital/GameActivity;->picking:Z

    const/4 v0, 0  # the document: null if none was chosen
    const/4 v1, -1  # RESULT_OK
    if-ne p2, v1, :chosen
    if-eqz p3, :chosen
    invoke-virtual {p3}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0
    :chosen
    invoke-virtual {p0, p1, v0}, Lorg/cozypaw/hospital/GameActivity;->transfer(ILandroid/net/Uri;)V
    return-void
.end method

# Writes or reads the document on a thread of its own: one in a cloud drive can take long.
.method transfer(ILandroid/net/Uri;)V
    .locals 2
    sget v0, Lorg/cozypaw/hospital/Bridge;->SAVE:I
    if-ne p1, v0, :read
    new-instance v0, Lorg/cozypaw/hospital/WriteDocument;
    invoke-direct {v0, p0, p2}, Lorg/cozypaw/hospital/WriteDocument;-><init>(Lorg/cozypaw/hospital/GameActivity;Landroid/net/Uri;)V
    new-instance v1, Ljava/lang/Thread;
    invoke-direct {v1, v0}, Ljava/lang/Thread;-><init>(Ljava/lang/Runnable;)V
    goto :start

    :read
    new-instance v0, Lorg/cozypaw/hospital/ReadDocument;
    invoke-direct {v0, p0, p2}, Lorg/cozypaw/hospital/ReadDocument;-><init>(Lorg/cozypaw/hospital/GameActivity;Landroid/net/Uri;)V
    new-instance v1, Ljava/lang/Thread;
    invoke-direct {v1, v0}, Ljava/lang/Thread;-><init>(Ljava/lang/Runnable;)V

    :start
    invoke-virtual {v1}, Ljava/lang/Thread;->start()V
    return-void
.end method

# Calls a method of `window.cozypaw`, such as "pause()", if the page has got that far.
.method tell(Ljava/lang/String;)V
    .locals 2
    iget-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    const-string v1, "window.cozypaw && window.cozypaw."
    invoke-virtual {v1, p1}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object p1
    const/4 v1, 0
    invoke-virtual {v0, p1, v1}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    :done
    return-void
.end method

# `tell`, from any thread, and as soon as the page listens. Null says that it does.
.method answer(Ljava/lang/String;)V
    .locals 1
    new-instance v0, Lorg/cozypaw/hospital/Answer;
    invoke-direct {v0, p0, p1}, Lorg/cozypaw/hospital/Answer;-><init>(Lorg/cozypaw/hospital/GameActivity;Ljava/lang/String;)V
    invoke-virtual {p0, v0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

# The renderer of the WebView p1 crashed, or Android took its memory. A new one loads the save.
.method rendererGone(Landroid/webkit/WebView;)V
    .locals 4
    iget-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;
    if-ne v0, p1, :done
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->clear()V

    # In the background the restart waits for onResume.
    iget-boolean v0, p0, Lorg/cozypaw/hospital/GameActivity;->inFront:Z
    if-eqz v0, :done

    # Three pages in a row that each lived under 30 seconds: a fourth would do no better.
    invoke-static {}, Landroid/os/SystemClock;->elapsedRealtime()J
    move-result-wide v0
    iget-wide v2, p0, Lorg/cozypaw/hospital/GameActivity;->startedAt:J
    sub-long/2addr v0, v2
    const-wide/16 v2, 30000
    cmp-long v0, v0, v2
    const/4 v1, 0
    if-gez v0, :counted
    iget v1, p0, Lorg/cozypaw/hospital/GameActivity;->earlyCrashes:I
    add-int/lit8 v1, v1, 1
    :counted
    iput v1, p0, Lorg/cozypaw/hospital/GameActivity;->earlyCrashes:I
    const/4 v0, 3
    if-lt v1, v0, :restart
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->explain()V
    return-void

    :restart
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->startPage()V
    :done
    return-void
.end method

.method private startPage()V
    .locals 4
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->clear()V
    invoke-static {}, Landroid/os/SystemClock;->elapsedRealtime()J
    move-result-wide v0
    iput-wide v0, p0, Lorg/cozypaw/hospital/GameActivity;->startedAt:J

    # This throws while the system's WebView is missing, switched off or being updated.
    :try
    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    :tried
    .catch Ljava/lang/RuntimeException; {:try .. :tried} :no_webview
    iput-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;

    invoke-virtual {v0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v1
    const/4 v2, 1
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setDomStorageEnabled(Z)V
    const/4 v2, 0
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setAllowFileAccess(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setAllowContentAccess(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setSupportZoom(Z)V
    # The tune comes back after the background without waiting for a touch.
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setMediaPlaybackRequiresUserGesture(Z)V
    # A finger that rests on a figure must not buzz.
    invoke-virtual {v0, v2}, Landroid/view/View;->setHapticFeedbackEnabled(Z)V
    # Transparent: the window's colour shows until the page has its own.
    const/4 v2, 0
    invoke-virtual {v0, v2}, Landroid/view/View;->setBackgroundColor(I)V

    new-instance v1, Lorg/cozypaw/hospital/AssetClient;
    invoke-direct {v1, p0}, Lorg/cozypaw/hospital/AssetClient;-><init>(Lorg/cozypaw/hospital/GameActivity;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V

    new-instance v1, Lorg/cozypaw/hospital/Bridge;
    invoke-direct {v1, p0}, Lorg/cozypaw/hospital/Bridge;-><init>(Lorg/cozypaw/hospital/GameActivity;)V
    const-string v3, "CozypawAndroid"
    invoke-virtual {v0, v1, v3}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    iget-object v1, p0, Lorg/cozypaw/hospital/GameActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->addView(Landroid/view/View;)V

    # Saves belong to this origin: under another, every hospital would be gone.
    const-string v3, "https://appassets.androidplatform.net/"
    invoke-virtual {v0, v3}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    return-void

    :no_webview
    invoke-direct {p0}, Lorg/cozypaw/hospital/GameActivity;->explain()V
    return-void
.end method

# Empties the screen. A WebView has to leave it before it is destroyed.
.method private clear()V
    .locals 1
    const/4 v0, 0
    iput-boolean v0, p0, Lorg/cozypaw/hospital/GameActivity;->listening:Z
    iget-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {v0}, Landroid/view/ViewGroup;->removeAllViews()V
    iget-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    const/4 v0, 0
    iput-object v0, p0, Lorg/cozypaw/hospital/GameActivity;->web:Landroid/webkit/WebView;
    :done
    return-void
.end method

# Tells a parent what to do when there is no page that could.
.method private explain()V
    .locals 4
    invoke-virtual {p0}, Landroid/content/Context;->getResources()Landroid/content/res/Resources;
    move-result-object v0
    const-string v1, "cannot_start"
    const-string v2, "string"
    invoke-virtual {p0}, Landroid/content/Context;->getPackageName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v1, v2, v3}, Landroid/content/res/Resources;->getIdentifier(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)I
    move-result v1

    new-instance v0, Landroid/widget/TextView;
    invoke-direct {v0, p0}, Landroid/widget/TextView;-><init>(Landroid/content/Context;)V
    invoke-virtual {v0, v1}, Landroid/widget/TextView;->setText(I)V
    const v1, 22.0f
    invoke-virtual {v0, v1}, Landroid/widget/TextView;->setTextSize(F)V
    const/16 v1, 17  # Gravity.CENTER
    invoke-virtual {v0, v1}, Landroid/widget/TextView;->setGravity(I)V
    const/16 v1, 96
    invoke-virtual {v0, v1, v1, v1, v1}, Landroid/view/View;->setPadding(IIII)V

    iget-object v1, p0, Lorg/cozypaw/hospital/GameActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->addView(Landroid/view/View;)V
    return-void
.end method

.method private immerse()V
    .locals 4
    invoke-virtual {p0}, Landroid/app/Activity;->getWindow()Landroid/view/Window;
    move-result-object v0
    invoke-virtual {v0}, Landroid/view/Window;->getDecorView()Landroid/view/View;
    move-result-object v0
    # IMMERSIVE_STICKY, FULLSCREEN, HIDE_NAVIGATION and the three LAYOUT flags.
    const/16 v1, 0x1706
    invoke-virtual {v0, v1}, Landroid/view/View;->setSystemUiVisibility(I)V

    # From Android 10, a drag that starts at the screen's edge would be taken for Back.
    sget v1, Landroid/os/Build$VERSION;->SDK_INT:I
    const/16 v2, 29
    if-lt v1, v2, :done
    new-instance v1, Landroid/graphics/Rect;
    const/4 v2, 0
    const/16 v3, 16384  # wider than any screen
    invoke-direct {v1, v2, v2, v3, v3}, Landroid/graphics/Rect;-><init>(IIII)V
    invoke-static {v1}, Ljava/util/Collections;->singletonList(Ljava/lang/Object;)Ljava/util/List;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/view/View;->setSystemGestureExclusionRects(Ljava/util/List;)V
    :done
    return-void
.end method
