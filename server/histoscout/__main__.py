from histoscout.cli import main

main()
