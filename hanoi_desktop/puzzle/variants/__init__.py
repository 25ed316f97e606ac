"""The variants, each a subclass of `Rules`."""

from hanoi_desktop.puzzle.rules import VARIANTS
from hanoi_desktop.puzzle.variants.bottleneck import Bottleneck
from hanoi_desktop.puzzle.variants.coloured import Antwerpen, Bicolour
from hanoi_desktop.puzzle.variants.magnetic import Magnetic
from hanoi_desktop.puzzle.variants.plain import Adjacent, Classic, Cyclic, Star

VARIANTS.update(
    classic=Classic,
    adjacent=Adjacent,
    cyclic=Cyclic,
    star=Star,
    magnetic=Magnetic,
    bicolour=Bicolour,
    antwerpen=Antwerpen,
    bottleneck=Bottleneck,
)
