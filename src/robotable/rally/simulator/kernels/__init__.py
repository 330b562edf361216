"""The compiled rules of RoboRally. Other kernels may call them, and Python calls them through `engine`.

Kernels allocate nothing, check no index and refuse nothing: whoever calls them makes only legal choices.
"""
