"""Cuts a child's drawing out of a photo, in pure Python.

`finding` looks at the whole photo in small. `cleaning` makes a `Sheet` from a closer look at the
part that was found, so that a small drawing on a large sheet stays sharp. `silhouette` and
`cutting` make stickers of it. All slow work is in generators that pause often, to be spread over
frames.
"""
