"""pymunk's second opinion on every tick. It observes, and never moves anything.

Its worth is its independence: it is built from the corners that the map was drawn with, and
shares no answer with the spans that movement uses.
"""
