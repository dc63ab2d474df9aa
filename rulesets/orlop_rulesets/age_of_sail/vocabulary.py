"""The family's vocabulary, which its other modules fill."""

from orlop.kit import Board, Unit, Vocabulary

vocabulary = Vocabulary("Age of Sail", Board, Unit, "ship")
