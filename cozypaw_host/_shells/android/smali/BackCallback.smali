# Back, from Android 16 on, which no longer calls `onBackPressed` by itself. While a callback is
# registered, the system neither closes the app nor shows it shrinking away.

.class final Lorg/cozypaw/hospital/BackCallback;
.super Ljava/lang/Object;
.implements Landroid/window/OnBackInvokedCallback;

.field private final activity:Lorg/cozypaw/hospital/GameActivity;

.method private constructor <init>(Lorg/cozypaw/hospital/GameActivity;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/cozypaw/hospital/BackCallback;->activity:Lorg/cozypaw/hospital/GameActivity;
    return-void
.end method

# Needs API 33.
.method static register(Lorg/cozypaw/hospital/GameActivity;)V
    .locals 3
    invoke-virtual {p0}, Landroid/app/Activity;->getOnBackInvokedDispatcher()Landroid/window/OnBackInvokedDispatcher;
    move-result-object v0
    const/4 v1, 0  # PRIORITY_DEFAULT
    new-instance v2, Lorg/cozypaw/hospital/BackCallback;
    invoke-direct {v2, p0}, Lorg/cozypaw/hospital/BackCallback;-><init>(Lorg/cozypaw/hospital/GameActivity;)V
    invoke-interface {v0, v1, v2}, Landroid/window/OnBackInvokedDispatcher;->registerOnBackInvokedCallback(ILandroid/window/OnBackInvokedCallback;)V
    return-void
.end method

.method public onBackInvoked()V
    .locals 1
    iget-object v0, p0, Lorg/cozypaw/hospital/BackCallback;->activity:Lorg/cozypaw/hospital/GameActivity;
    invoke-virtual {v0}, Lorg/cozypaw/hospital/GameActivity;->onBackPressed()V
    return-void
.end method
