from mot.cli.app import main

main()
