from orlop_apps.cli import main

main(prog_name="orlop")
