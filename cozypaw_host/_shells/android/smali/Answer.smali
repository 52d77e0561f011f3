# Carries a call for the page over to the main thread, the only one that may touch a WebView.
# With no call, it says that the page listens from now on.

.class final Lorg/cozypaw/hospital/Answer;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Lorg/cozypaw/hospital/GameActivity;
.field private final call:Ljava/lang/String;

.method constructor <init>(Lorg/cozypaw/hospital/GameActivity;Ljava/lang/String;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lorg/cozypaw/hospital/Answer;->activity:Lorg/cozypaw/hospital/GameActivity;
    iput-object p2, p0, Lorg/cozypaw/hospital/Answer;->call:Ljava/lang/String;
    return-void
.end method

# Calls wait until the page listens: Android may have ended the app while the picker was open.
.method public run()V
    .locals 3
    iget-object v0, p0, Lorg/cozypaw/hospital/Answer;->activity:Lorg/cozypaw/hospital/GameActivity;
    iget-object v1, v0, Lorg/cozypaw/hospital/GameActivity;->waiting:Ljava/util/ArrayDeque;
    iget-object v2, p0, Lorg/cozypaw/hospital/Answer;->call:Ljava/lang/String;
    if-eqz v2, :listens
    invoke-virtual {v1, v2}, Ljava/util/ArrayDeque;->add(Ljava/lang/Object;)Z
    iget-boolean v2, v0, Lorg/cozypaw/hospital/GameActivity;->listening:Z
    if-eqz v2, :done

    :listens
    const/4 v2, 1
    iput-boolean v2, v0, Lorg/cozypaw/hospital/GameActivity;->listening:Z
    :next
    invoke-virtual {v1}, Ljava/util/ArrayDeque;->poll()Ljava/lang/Object;
    move-result-object v2
    if-eqz v2, :done
    check-cast v2, Ljava/lang/String;
    invoke-virtual {v0, v2}, Lorg/cozypaw/hospital/GameActivity;->tell(Ljava/lang/String;)V
    goto :next

    :done
    return-void
.end method
