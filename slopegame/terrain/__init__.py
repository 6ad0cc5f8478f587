"""The ground: tile prototypes, their solid spans, and where a body fits between them.

Start reading at `clearance.py`, which has the questions that movement asks.
"""
