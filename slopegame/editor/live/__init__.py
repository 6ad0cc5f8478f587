"""The level of a map that is being edited. Each edit rebuilds only the columns that it touches.

  rows         read again by the map's own reader, a strip of columns at a time
+ cuts         the ground of each `@` line, laid over the strip in the order of the lines
= grid         of which only the cells that differ are replaced
"""
