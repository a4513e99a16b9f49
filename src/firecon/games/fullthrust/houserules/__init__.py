"""The house rules that come with firecon. This list is the only place that names them."""

from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.houserules.big_guns import BigGuns
from firecon.games.fullthrust.houserules.modular_missiles.rule import ModularMissiles
from firecon.games.fullthrust.houserules.offensive_pds import OffensivePds
from firecon.games.fullthrust.houserules.pds_limit import PdsLimit
from firecon.games.fullthrust.houserules.revised_salvos.rule import RevisedSalvos
from firecon.games.fullthrust.houserules.sensor_painting.rule import SensorPainting
from firecon.games.fullthrust.houserules.stealth_ecm.rule import StealthEcm

BUILT_IN: tuple[type[HouseRule], ...] = (
    RevisedSalvos,
    StealthEcm,
    ModularMissiles,
    BigGuns,
    OffensivePds,
    PdsLimit,
    SensorPainting,
)
