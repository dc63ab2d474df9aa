"""The kinds of name that the game uses. Those with no members are the entries of a table."""

from typing import Annotated

from orlop.kit import Names

AREAS = (
    *("deck", "pilot-house", "turret", "stack", "rudder", "paddlewheel"),
    *("hull", "hull-bow", "hull-side", "hull-stern"),
    *("casemate", "casemate-bow", "casemate-side", "casemate-stern"),
)
HARMS = (
    *("hull", "leak", "stack", "turret", "turret-jam", "gun", "gun-port", "port-jam"),
    *("rudder", "machinery", "boiler", "pilot-house", "magazine"),
)
STATUSES = ("fighting", "abandoned", "surrendered", "captured", "sunk", "blown-up", "fled")

Area = Annotated[str, Names("area", AREAS)]
Aspect = Annotated[str, Names("aspect", ("bow", "side", "stern", "plunging"))]
Harm = Annotated[str, Names("harm", HARMS)]
Helm = Annotated[str, Names("helm", ("ahead", "port", "starboard"))]
Party = Annotated[str, Names("party", ("attacker", "defender"))]
Spirit = Annotated[str, Names("spirit", ("steady", "surging", "retreating"))]
Status = Annotated[str, Names("status", STATUSES)]

AlarmId = Annotated[str, Names("alarm")]
AmmunitionId = Annotated[str, Names("ammunition")]
ArmourId = Annotated[str, Names("armour")]
BandId = Annotated[str, Names("band")]
ConfigurationId = Annotated[str, Names("configuration")]
DraughtId = Annotated[str, Names("draught")]
FigureId = Annotated[str, Names("figure")]
GunId = Annotated[str, Names("gun")]
HitTableId = Annotated[str, Names("hit_table")]
ImpactId = Annotated[str, Names("impact")]
InstructionId = Annotated[str, Names("instruction")]
LocationId = Annotated[str, Names("location")]
ManoeuvrabilityId = Annotated[str, Names("manoeuvrability")]
MarkerId = Annotated[str, Names("marker")]
MountId = Annotated[str, Names("mount")]
NavyId = Annotated[str, Names("navy")]
OrdnanceId = Annotated[str, Names("ordnance")]
ProfileId = Annotated[str, Names("profile")]
SizeId = Annotated[str, Names("size")]
SparkId = Annotated[str, Names("spark")]
SpeedId = Annotated[str, Names("speed")]
VesselId = Annotated[str, Names("vessel")]
WeightId = Annotated[str, Names("weight")]
