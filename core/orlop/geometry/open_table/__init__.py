"""The geometry of an open table, where pieces stand anywhere and face any way.

Lengths are in centimetres, with `(0, 0)` at the top left. Headings are whole degrees, clockwise
from the top. Every point is snapped to the millimetre and every test is made on whole numbers, so
no result depends on floating-point noise.
"""
