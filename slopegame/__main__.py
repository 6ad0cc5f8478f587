from slopegame.cli.main import main

main()
