### The line plot.

plot-numbers = Show the numbers
