import pytest

import orlop

RECORD = "navy: union, configuration: casemate, length: 200, beam: 50, speed: medium, draught: deep"


@pytest.fixture
def scenario(write):
    def scenario(ship, more=""):
        return write(
            "own.yaml",
            "ruleset: smoke-on-the-water\nships:\n"
            "  - {name: Virginia, side: confederate, vessel: virginia, at: [150, 60]}\n"
            f"  - {{name: Own, side: union, {ship}}}\n{more}",
        )

    return scenario


def own(game):
    return game.view()["units"]["Own"]


def test_the_design_system_fills_in_what_a_record_leaves_out(scenario):
    ship = own(orlop.new_game(scenario(f"at: [20, 60], record: {{{RECORD}}}")))
    figures = ("hull", "flotation", "stack", "size", "end_profile", "side_profile", "length")
    assert [ship[name] for name in figures] == [50, 25, 12, "large", "b", "d", 11.2]


def test_a_record_s_own_figures_stand(scenario):
    record = f"{RECORD}, hull: 82, size: small, side_profile: F, guns: {{turret: [SHSB]}}"
    ship = own(orlop.new_game(scenario(f"at: [20, 60], record: {{{record}}}")))
    figures = ("hull", "size", "side_profile", "guns_left")
    assert [ship[name] for name in figures] == [82, "small", "f", 1]


@pytest.mark.parametrize(
    ("ship", "message"),
    [
        ("at: [20, 60]", "needs either a 'vessel'"),
        (f"vessel: monitor, record: {{{RECORD}}}", "needs either a 'vessel'"),
        ("vessel: moniter", "Did you mean 'monitor'"),
        ("vessel: fort, at: [20, 60]", "belongs to the rule 'forts-and-batteries'"),
        ("record: {navy: union}", "This needs 'configuration'"),
        (f"record: {{{RECORD}, hull: 0}}", "'hull' must be >= 1"),
        (f"record: {{{RECORD}, armour: {{turet: heavy}}}}", "Did you mean 'turret'"),
        ("vessel: monitor, guns: {turret: [XSB]}", "There is no gun called 'XSB'"),
        ("vessel: monitor, hull: 99", "'hull' must be from 1 to 36"),
        ("vessel: monitor, speed: fast", "no more than medium"),
        ("vessel: monitor, speed: slow, anchored: true", "no more than immobile"),
        ("vessel: monitor, at: [151, 60]", "overlaps Virginia's"),
        ("vessel: monitor, at: [500, 60]", "off the table"),
        ("vessel: monitor, at: [5, 5]", "would begin on the shore"),
    ],
)
def test_a_mistake_in_a_ship_is_located(scenario, ship, message):
    file = scenario(ship, "map: {terrain: [{kind: land, outline: [[0, 0], [9, 9]]}]}")
    with pytest.raises(orlop.OrlopError, match=r"own\.yaml:4:\d+") as error:
        orlop.new_game(file)
    assert message in str(error.value)


def test_a_fort_needs_a_place(scenario):
    with pytest.raises(orlop.OrlopError, match=r"own\.yaml:4:.*needs an 'at'"):
        orlop.new_game(scenario("vessel: fort", "rules: [forts-and-batteries]"))


def test_a_ship_with_no_water_at_her_end_is_refused(scenario):
    file = scenario(
        "vessel: monitor", "map: {terrain: [{kind: land, centre: [170, 60], radius: 9}]}"
    )
    assert orlop.new_game(file).pending[0].kind == "place"
    file = scenario(
        "vessel: monitor", "map: {terrain: [{kind: shallows, outline: [[0, 0], [180, 120]]}]}"
    )
    with pytest.raises(orlop.OrlopError, match=r"own\.yaml:.*no clear water for Own"):
        orlop.new_game(file)
