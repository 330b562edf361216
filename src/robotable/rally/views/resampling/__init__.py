"""A whole race that agrees with one seat's view. What the view hides is drawn afresh."""
