"""What the people detector takes and gives, for code that runs it without torch.

Its input has seven planes of bytes: the frame in BGR, the frame's change in grey since a moment earlier, and its
difference in BGR from the empty scene. Differences are halved, and 128 is added.
"""

PLANE_MEANS = (103.53, 116.28, 123.675, 128.0, 128.0, 128.0, 128.0)
PLANE_SCALES = (1 / 57.375, 1 / 57.12, 1 / 58.395, 2 / 30, 2 / 50, 2 / 50, 2 / 50)
INPUT_MULTIPLE = 32
STRIDE = 8  # pixels of the input for each cell of the output
HEAD_PIXELS = 20  # the width of the heads that it knows best; it finds those of 8 to 46 pixels
BODY_PIXELS = 64  # the unit of bodies' sizes; it finds those of 16 to 220 pixels

# A cell's channels. Scores are logits. Offsets lead from the cell's centre, and sizes are logarithms.
CHANNELS = 17
HEAD_SCORE = 0
HEAD_OFFSET = slice(1, 3)  # in cells
HEAD_SIZE = slice(3, 5)  # over HEAD_PIXELS
ON_PERSON = 5  # whether the cell shows any part of a person, which only helps the training
BODY_SCORE = 6
BODY_OFFSET = slice(7, 9)  # in cells
BODY_SIZE = slice(9, 11)  # over BODY_PIXELS
HEADS_BODY_OFFSET = slice(11, 13)  # to the body of the head in this cell, in BODY_PIXELS
HEADS_BODY_SIZE = slice(13, 15)
BODYS_HEAD_OFFSET = slice(15, 17)  # to the head of the body in this cell, in BODY_PIXELS
