import orlop

DUEL = "smoke-on-the-water/duel"


def test_an_owner_s_figure_leaves_a_row_s_mappings_as_they_were(write):
    file = write("own.yaml", "ruleset: smoke-on-the-water\nvessel: {arkansas: {hull: 50}}\n")
    ship = orlop.new_game(DUEL, tables=file).view()["units"]["Essex"]
    assert (ship["hull"], ship["guns_left"]) == (50, 10)


def test_an_export_with_mappings_loads_and_changes_nothing(cli, write):
    file = write("all.yaml", cli("tables", "smoke-on-the-water", "--export").stdout)
    plain, loaded = (
        orlop.new_game(DUEL, players="novice", seed=1, tables=each) for each in (None, file)
    )
    assert loaded.view()["log"] == plain.view()["log"]
