# Keeps the page clear of a camera cut-out and of system bars that stay, as in a split screen.
# Android 15 draws an app under both, and WebViews before 144 may not tell the page. Needs API 30.

.class final Lorg/cozypaw/hospital/InsetPadding;
.super Ljava/lang/Object;
.implements Landroid/view/View$OnApplyWindowInsetsListener;

.method constructor <init>()V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public onApplyWindowInsets(Landroid/view/View;Landroid/view/WindowInsets;)Landroid/view/WindowInsets;
    .locals 4
    invoke-static {}, Landroid/view/WindowInsets$Type;->systemBars()I
    move-result v0
    invoke-static {}, Landroid/view/WindowInsets$Type;->displayCutout()I
    move-result v1
    or-int/2addr v0, v1
    # Bars that are hidden, or swiped in for a moment, count as nothing here.
    invoke-virtual {p2, v0}, Landroid/view/WindowInsets;->getInsets(I)Landroid/graphics/Insets;
    move-result-object v3
    iget v0, v3, Landroid/graphics/Insets;->left:I
    iget v1, v3, Landroid/graphics/Insets;->top:I
    iget v2, v3, Landroid/graphics/Insets;->right:I
    iget v3, v3, Landroid/graphics/Insets;->bottom:I
    invoke-virtual {p1, v0, v1, v2, v3}, Landroid/view/View;->setPadding(IIII)V

    # Otherwise a newer WebView would keep the same distance again.
    sget-object v0, Landroid/view/WindowInsets;->CONSUMED:Landroid/view/WindowInsets;
    return-object v0
.end method
